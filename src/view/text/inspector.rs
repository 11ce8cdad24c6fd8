//! The words of the timeline and the inspector.

use crate::ai::search::Priority;
use crate::ai::tree::Status;
use crate::base::language::Lang;
use crate::settings::Tab;

texts! {
    previous_mark: "Previous crash, call or door (B)", "Collision, appel ou porte précédente (B)";
    next_mark: "Next crash, call or door (N)", "Collision, appel ou porte suivante (N)";
    fork: "Fork", "Variante";
    fork_here: "Fork the match here", "Variante à partir d’ici";
    fork_at(tick: u32): "What if, from tick {tick}…", "Et si, à partir du tour {tick}…";
    about_forks: "Change something, or take over. The fork runs beside the original, on the same clock.", "Changez un réglage, ou prenez la main. La variante se joue à côté de l’original, au même rythme.";
    see_both: "See both", "Voir les deux";
    take_over: "Take over from here", "Prendre la main ici";
    original: "Original", "Original";
    the_fork: "Fork", "Variante";
    keep: "Keep", "Garder";
    keep_only(which: &str): "Keep only this one: {which}", "Garder seulement : {which}";

    nothing_after_end: "The match is over. Step back to see what an agent thought.", "La partie est finie. Revenez en arrière pour voir ce que pensait un agent.";
    played_by_person: "A person plays here, so there is no tree to look into.", "C’est une personne qui joue ici : il n’y a pas d’arbre à examiner.";
    rejected: "What it turned down", "Ce qu’il a écarté";
    tree_key: "→ sequence, ? fallback, R reactive, ~ random. Numbers give the order of visits: ✓ success, ✗ failure, … running. A tree that ends without a move runs again at once. Click a node to stop there.", "→ séquence, ? sélecteur, R réactif, ~ aléatoire. Les nombres donnent l’ordre des visites : ✓ succès, ✗ échec, … en cours. Un arbre qui finit sans coup repart aussitôt. Cliquez sur un nœud pour vous y arrêter.";
    memory_of(name: &str): "{name}’s memory", "Mémoire de {name}";
    at_breakpoint: "Stopped at a breakpoint: the coming tick visits that node.", "Point d’arrêt : le prochain tour visite ce nœud.";
    tree_stopped(fault: &str): "The tree was stopped, at {fault}", "L’arbre a été arrêté, {fault}";

    no_search(name: &str): "{name} runs no search for this tick.", "{name} ne lance aucune recherche à ce tour.";
    search_of(name: &str): "{name}’s A*:", "A* de {name} :";
    expansions: "Expansions", "Développements";
    expansion_of(done: usize, all: usize): "expansion {done} of {all}", "développement {done} sur {all}";
    expansion_back: "One expansion back", "Un développement en arrière";
    expansion_forward: "One expansion forward", "Un développement en avant";
    next_line: "Line", "Ligne";
    zoom: "Zoom", "Zoom";
    open_list(count: usize): "Open: {count}", "Ouvertes : {count}";
    about_profile(nodes: u64): "Time of each phase of the coming turn, measured in this browser. Its plan expands {nodes} nodes, which is what a budget counts.", "Durée de chaque phase du prochain tour, mesurée dans ce navigateur. Son plan développe {nodes} nœuds : c’est ce que compte le budget.";
}

impl Lang {
    pub fn tab(self, tab: Tab) -> String {
        match tab {
            Tab::Closed => self.pick("Board", "Plateau"),
            Tab::Why => self.pick("Why", "Pourquoi"),
            Tab::Tree => self.pick("Tree", "Arbre"),
            Tab::Search => self.pick("Search", "A*"),
            Tab::Messages => self.pick("Messages", "Messages"),
            Tab::Time => self.pick("Time", "Temps"),
        }
    }

    pub fn status(self, status: Status) -> String {
        match status {
            Status::Success => self.pick("success", "succès"),
            Status::Failure => self.pick("failure", "échec"),
            Status::Running => self.pick("running", "en cours"),
        }
    }

    /// Each line with its depth.
    pub fn pseudocode(self, order: Priority) -> [(u8, String); 8] {
        let cheaper = || self.pick("if this g is lower:", "si ce g est plus bas :");
        let (first, test) = match order {
            Priority::Cheapest => {
                (self.pick("close the lowest f", "fermer le plus petit f"), cheaper())
            }
            Priority::Nearest => {
                (self.pick("close the lowest h", "fermer le plus petit h"), cheaper())
            }
            Priority::Oldest => (
                self.pick("close the oldest", "fermer la plus ancienne"),
                self.pick("if it is new:", "si elle est nouvelle :"),
            ),
            Priority::Newest => (
                self.pick("close the newest", "fermer la plus récente"),
                self.pick("if it is not closed:", "si elle n’est pas fermée :"),
            ),
        };
        [
            (0, self.pick("open the start", "ouvrir le départ")),
            (0, self.pick("while a cell is open:", "tant qu’il y a des ouvertes :")),
            (1, first),
            (1, self.pick("if it is the goal: done", "si c’est le but : fini")),
            (1, self.pick("for each neighbour:", "pour chaque voisine :")),
            (2, test),
            (
                3,
                self.pick("open it", "l’ouvrir")
                    + if order == Priority::Cheapest { ", f = g + h" } else { "" },
            ),
            (0, self.pick("there is no path", "il n’y a pas de chemin")),
        ]
    }
}
