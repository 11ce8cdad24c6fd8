//! The words of the search lab.

use crate::ai::search::{Policy, Priority, Ties};
use crate::base::language::Lang;
use crate::tools::lab::{Algorithm, BoardName, Caveat, Heuristic, Moves, Verdict};

texts! {
    lab_board: "Search board. Arrows move a cursor, and Enter uses the tool there.", "Plateau de recherche. Les flèches déplacent un curseur, et Entrée y applique l’outil.";
    lab_rules: "Paint walls and dear ground, or drag the start and the goal, and the search follows. It is the code that moves the snakes. g is the cost from the start, h the estimate of what remains, and f their sum. Diagonals may not cut corners. Drop a Moving AI .map file here to open it.", "Peignez des murs et des terrains coûteux, ou déplacez le départ et le but : la recherche suit. C’est le code qui dirige les serpents. g est le coût depuis le départ, h l’estimation de ce qui reste, et f leur somme. Les diagonales ne coupent pas les coins. Déposez ici un fichier .map de Moving AI pour l’ouvrir.";
    help_paint: "Move a cursor. Enter uses the tool there.", "Déplacer un curseur. Entrée y applique l’outil.";
    help_zoom: "Zoom in or out. So does Ctrl with the wheel.", "Agrandir ou réduire, comme Ctrl avec la molette.";
    help_undo: "Undo. With Shift, redo.", "Annuler. Avec Maj, rétablir.";
    send_to_lab: "Open in the search lab", "Ouvrir dans le labo de recherche";
    own_board: "Your own board", "Votre plateau";
    nothing: "Nothing", "Rien";
    tools: "Tools", "Outils";
    tool_wall: "Wall", "Mur";
    tool_cost(cost: u8): "Cost {cost}", "Coût {cost}";
    tool_erase: "Erase", "Gomme";
    tool_pan: "Pan", "Déplacer";
    zoom_in: "Zoom in (+)", "Agrandir (+)";
    zoom_out: "Zoom out (−)", "Réduire (−)";
    to_end: "To the end", "Aller à la fin";

    found_path(cost: &str, expanded: u64): "Cost {cost}, {expanded} expanded", "Coût {cost}, {expanded} développées";
    no_path(expanded: u64): "No path, {expanded} expanded", "Aucun chemin, {expanded} développées";
    expanded_so_far(count: usize): "{count} expanded so far", "{count} développées jusqu’ici";
    open_map: "Open a map…", "Ouvrir une carte…";
    legend_numbers: "A cell’s number is f = g + h, or h for a greedy search. Its arrow points to its parent.", "Le nombre d’une case est f = g + h, ou h pour une recherche gloutonne. Sa flèche montre son parent.";
    always_shortest: "It always finds a shortest path here.", "Il trouve toujours un plus court chemin ici.";
    can_miss(reason: &str): "It can miss the shortest path: {reason}.", "Il peut manquer le plus court chemin : {reason}.";
    overestimates(heuristic: &str): "{heuristic} overestimates on this grid", "l’heuristique « {heuristic} » surestime sur cette grille";
    inflates(weight: &str): "h is inflated, so a path may cost up to {weight} times the best", "h est gonflé, et un chemin peut coûter jusqu’à {weight} fois le meilleur";
    missed_by(extra: &str, percent: &str, best: &str): "Here it did, by {extra} ({percent}%): the best costs {best}.", "C’est le cas ici, de {extra} ({percent} %) : le meilleur coûte {best}.";
    did_not_miss: "Here it did not.", "Pas ici.";
    cut_short: "This search is too long to show whole. The board shows its beginning; the path and figures are those of all of it.", "Cette recherche est trop longue pour être montrée en entier. Le plateau en montre le début ; le chemin et les chiffres sont ceux du tout.";
    legend_wall: "Blocked", "Obstacle";
    legend_terrain: "Dear ground: the cost of entering", "Terrain coûteux : coût pour y entrer";
    legend_best: "Dashed: a shortest path", "Tirets : un plus court chemin";
    cursor_at(cell: &str): "Cursor on {cell}.", "Curseur sur {cell}.";

    quiz_question: "Which outlined cell is expanded next? Tap it.", "Quelle case encadrée sera développée ensuite ? Touchez-la.";
    quiz_score(right: u32, asked: u32): "{right} right out of {asked}", "{right} sur {asked}";
    quiz_over: "The search is over. Change the board, or go back to the start.", "La recherche est finie. Changez le plateau, ou revenez au début.";
    quiz_right(cell: &str, reason: &str): "Right: {cell} {reason}.", "Juste : {cell} {reason}.";
    quiz_wrong(cell: &str, reason: &str, guess: &str, own: &str): "No, it was {cell}: it {reason}. Yours, {guess}, {own}.", "Non, c’était {cell} : elle {reason}. La vôtre, {guess}, {own}.";
    quiz_tie(cell: &str, guess: &str, value: &str, rule: &str): "As good: {guess} and {cell} are tied at {value}. {cell} goes first, by the rule “{rule}”, and then as the newest.", "Aussi bien : {guess} et {cell} sont à égalité, à {value}. {cell} passe d’abord, par la règle « {rule} », puis comme la plus récente.";
    quiz_not_open(guess: &str): "{guess} is not in the open list. Only an outlined cell can be next.", "{guess} n’est pas dans la liste ouverte. Seule une case encadrée peut être la suivante.";
    has_lowest(value: &str): "has the lowest {value}", "a la plus petite valeur, {value}";
    has_value(value: &str): "has {value}", "a {value}";
}

impl Lang {
    pub fn lab_tab(self, tab: crate::settings::Tab) -> String {
        if tab == crate::settings::Tab::Search {
            self.pick("Steps", "Étapes")
        } else {
            self.pick("Choices", "Choix")
        }
    }

    pub fn algorithm(self, algorithm: Algorithm) -> String {
        match algorithm {
            Algorithm::BreadthFirst => self.pick("Breadth-first", "En largeur"),
            Algorithm::DepthFirst => self.pick("Depth-first", "En profondeur"),
            Algorithm::Dijkstra => "Dijkstra".into(),
            Algorithm::Greedy => self.pick("Greedy", "Glouton"),
            Algorithm::AStar => "A*".into(),
            Algorithm::Weighted => self.pick("Weighted A*", "A* pondéré"),
            Algorithm::JumpPoints => self.pick("Jump points", "Points de saut"),
        }
    }

    pub fn heuristic(self, heuristic: Heuristic) -> String {
        match heuristic {
            Heuristic::Manhattan => "Manhattan".into(),
            Heuristic::Diagonal => self.pick("Diagonal", "Diagonale"),
            Heuristic::Octile => "Octile".into(),
            Heuristic::Euclidean => self.pick("Euclidean", "Euclidienne"),
            Heuristic::Hex => self.pick("Hex", "Hexagonale"),
            Heuristic::Zero => self.pick("Zero", "Nulle"),
        }
    }

    pub fn ties(self, ties: Ties) -> String {
        match ties {
            Ties::LowH => self.pick("Lowest h", "Plus petit h"),
            Ties::LowG => self.pick("Lowest g", "Plus petit g"),
            Ties::Newest => self.pick("Newest", "Plus récente"),
            Ties::Oldest => self.pick("Oldest", "Plus ancienne"),
        }
    }

    pub fn moves(self, moves: Moves) -> String {
        match moves {
            Moves::Four => self.pick("4 neighbours", "4 voisines"),
            Moves::Eight => self.pick("8 neighbours", "8 voisines"),
            Moves::Hex => self.pick("Hexagons", "Hexagones"),
        }
    }

    pub fn board_name(self, name: BoardName) -> String {
        match name {
            BoardName::Cup => self.pick("The cup", "La cuvette"),
            BoardName::Small => self.pick("Small", "Petit"),
            BoardName::Swamp => self.pick("The swamp", "Le marais"),
            BoardName::Rooms => self.pick("Rooms", "Des pièces"),
            BoardName::Empty => self.pick("Empty", "Vide"),
            BoardName::Large => self.pick("Large and empty", "Grand et vide"),
        }
    }

    pub fn caveat(self, caveat: Caveat) -> String {
        self.can_miss(&match caveat {
            Caveat::CountsSteps => self.pick(
                "it counts steps, and they do not all cost the same",
                "il compte les pas, qui n’ont pas tous le même coût",
            ),
            Caveat::TakesAnyPath => self.pick(
                "it takes the first that it runs into",
                "il prend le premier qu’il rencontre",
            ),
            Caveat::IgnoresCostSoFar => {
                self.pick("it ignores the cost so far", "il ignore le coût déjà payé")
            }
            Caveat::Overestimates(heuristic) => self.overestimates(&self.heuristic(heuristic)),
            Caveat::Inflates(weight) => self.inflates(&self.decimal(f64::from(weight) / 100.0)),
            Caveat::IgnoresTerrain => self.pick(
                "it takes all ground to cost the same",
                "il suppose que tous les terrains coûtent autant",
            ),
        })
    }

    /// `length` is that of its path.
    pub fn search_result(self, verdict: &Verdict, length: Option<f64>, expanded: u64) -> String {
        match (verdict, length) {
            (_, Some(length)) => self.found_path(&self.rounded(length, 3), expanded),
            (Verdict::GoalBlocked, _) => {
                self.pick("The goal is blocked", "Le but est sur un obstacle")
            }
            (Verdict::NeedsDiagonals, _) => self
                .pick("It needs squares with 8 neighbours", "Il lui faut des carrés à 8 voisines"),
            _ => self.no_path(expanded),
        }
    }

    /// Why a cell is first, or is not, where only its age counts.
    pub fn by_age(self, policy: Policy, is_first: bool) -> String {
        match (policy.order == Priority::Oldest, is_first) {
            (true, true) => self.pick("has waited longest", "attend depuis le plus longtemps"),
            (true, false) => self.pick("was opened later", "a été ouverte plus tard"),
            (false, true) => self.pick("was opened last", "a été ouverte en dernier"),
            (false, false) => self.pick("was opened earlier", "a été ouverte plus tôt"),
        }
    }
}
