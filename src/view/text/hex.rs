//! The words of the hex game.

use crate::base::language::Lang;
use crate::base::named::Named;
use crate::games::hex::agents::{Mode, Purpose};
use crate::games::hex::rules::{Agent, Event, Illegal, Offence, Order, Outcome, Verb, World};
use crate::games::hex::{Phase, Refusal, Team, agent_letter};

texts! {
    hex_board: "Hex map. Space plays or pauses, O shows the overlay. When you play, arrows move a cursor and Enter sends the agent there.", "Carte hexagonale. Espace lance ou met en pause, O affiche le calque. Quand vous jouez, les flèches déplacent un curseur et Entrée y envoie l’agent.";
    hex_rules: "Every agent must stand on a goal, any agent on any goal. Walls and windows bar the way. A door with a handle takes a turn to open; a numbered door is open while somebody stands on a plate with its number. Some walls hide a door, which a search reveals.", "Chaque agent doit se trouver sur un but, n’importe lequel. Murs et fenêtres barrent le passage. Une porte à poignée s’ouvre en un tour ; une porte numérotée est ouverte tant que quelqu’un occupe une dalle du même numéro. Certains murs cachent une porte, qu’on trouve en les sondant.";
    credit_report: "The hex game follows “Rapport final AI BootCamp” (2018), by Guillaume Buchle, Iannick Langevin, Alexys Dussier, Pierrick Humbert and Redha Maouly.", "Le jeu hexagonal suit le « Rapport final AI BootCamp » (2018) de Guillaume Buchle, Iannick Langevin, Alexys Dussier, Pierrick Humbert et Redha Maouly.";
    turn_of(turn: u32): "Turn {turn}", "Tour {turn}";
    turn_limit(limit: u32): "of at most {limit}", "sur {limit} au plus";
    watch_team: "Watch the team", "Regarder l’équipe";
    solve_yourself: "Solve it yourself", "Résoudre vous-même";
    next_level: "Next level", "Niveau suivant";
    previous_level: "Previous level", "Niveau précédent";
    own_level: "Your own level", "Votre niveau";
    send_agent(agent: &str): "Tap a tile to send {agent} there.", "Touchez une case pour y envoyer {agent}.";
    pick_wall(agent: &str): "Tap the tile behind the wall that {agent} should search.", "Touchez la case derrière le mur que {agent} doit sonder.";
    go: "Go", "Avancer";
    undo: "Undo", "Annuler";
    search_wall: "Search a wall", "Sonder un mur";
    no_known_way(agent: &str): "{agent} knows no way there.", "{agent} ne connaît aucun chemin pour y aller.";
    not_beside(agent: &str): "{agent} can search only the walls of its own tile.", "{agent} ne peut sonder que les murs de sa case.";
    cursor_on(tile: usize): "Cursor on tile {tile}.", "Curseur sur la case {tile}.";
    won_in(turns: &str): "Won in {turns}.", "Gagné en {turns}.";
    out_of_turns(turns: &str): "Out of turns, after {turns}.", "Temps écoulé, après {turns}.";
    stuck_after(turns: &str): "Stuck after {turns}: the team has nothing left to try.", "Coincé après {turns} : l’équipe n’a plus rien à essayer.";
    illegal_in(turn: u32, reason: &str): "Illegal order in turn {turn}. {reason}", "Ordre interdit au tour {turn}. {reason}";
    cannot(agent: &str, order: &str, reason: &str): "{agent} cannot {order}: {reason}.", "{agent} ne peut pas {order} : {reason}.";
    same_tile(other: &str): "{other} would be on the same tile", "{other} serait sur la même case";
    swaps_with(other: &str): "it would swap places with {other}", "il échangerait sa place avec {other}";
    plate_for(asker: &str): "plate for {asker}", "dalle pour {asker}";
    opened_door(agent: &str): "{agent} opens a door.", "{agent} ouvre une porte.";
    found_door(agent: &str): "{agent} finds a hidden door.", "{agent} trouve une porte cachée.";
    found_nothing(agent: &str): "{agent} searches a wall, and finds nothing.", "{agent} sonde un mur, sans rien trouver.";
    moved_to(agent: &str, tile: usize): "{agent} moves to tile {tile}.", "{agent} va sur la case {tile}.";
    thinking: "thinking…", "réfléchit…";
    on_goal: "on a goal", "sur un but";
    microseconds(count: u32): "{count} µs", "{count} µs";

    legend_goal: "Goal", "But";
    legend_window: "Window", "Fenêtre";
    legend_visited: "Visited", "Visitée";
    legend_door: "Door with a handle", "Porte à poignée";
    legend_plate: "Plate, and its door", "Dalle, et sa porte";
    legend_uncrossable: "Blocked: forbidden tiles, and sides that cannot be crossed now", "Obstacles : cases interdites, et côtés infranchissables pour l’instant";
    legend_times: "Numbers: turns for the agent of that colour to get there", "Nombres : tours qu’il faut à l’agent de cette couleur";
    legend_scores(agent: &str, best: &str): "Numbers: the scores that {agent} gives. The best has {best}", "Nombres : scores donnés par {agent}. La meilleure case a {best}";
    no_limit: "no limit", "sans limite";
    holding(helper: &str, asker: &str): "{helper} for {asker}", "{helper} pour {asker}";
    legend_no_scores: "No tile is scored while the team heads for its goals.", "Aucune case n’est notée quand l’équipe va vers ses buts.";
    legend_holding: "Who holds which plate, for whom", "Qui tient quelle dalle, et pour qui";
    legend_truth: "Dimmed: what the team has not seen. Dotted: a hidden door", "Assombri : ce que l’équipe n’a pas vu. Pointillé : porte cachée";
}

impl Lang {
    pub fn turns(self, count: u32) -> String {
        self.counted(count.into(), ["turn", "turns"], ["tour", "tours"])
    }

    pub fn hex_team(self, team: Team) -> String {
        match team {
            Team::Report => self.pick("The report’s team", "L’équipe du rapport"),
            Team::Expert => self.pick("The expert team", "L’équipe experte"),
            Team::Human => self.you(),
        }
    }

    pub fn hex_strategy(self, mode: Mode) -> String {
        match mode {
            Mode::Exploitation => self.pick("Exploitation", "Exploitation"),
            Mode::Expedition => self.pick("Expedition", "Expédition"),
            Mode::Exploration => self.pick("Exploration", "Exploration"),
            Mode::SafeLook => self.pick("Safe look", "Reconnaissance"),
            Mode::Risk => self.pick("Smallest risk", "Moindre risque"),
            Mode::HiddenDoors => self.pick("Hidden doors", "Portes cachées"),
        }
    }

    pub fn purpose(self, purpose: Purpose) -> String {
        match purpose {
            Purpose::Goal => self.pick("to a goal", "vers un but"),
            Purpose::CrossDoor => self.pick("through a door", "passe une porte"),
            Purpose::GetReady => self.pick("getting ready", "se prépare"),
            Purpose::Look | Purpose::LookThroughDoor => self.pick("exploring", "explore"),
            Purpose::SearchWalls => self.pick("searching walls", "sonde les murs"),
            Purpose::HoldPlateFor(asker) => self.plate_for(&agent_letter(asker)),
        }
    }

    pub fn holds_for(self, helper: Agent, asker: Agent) -> String {
        self.holding(&agent_letter(helper), &agent_letter(asker))
    }

    pub fn phase(self, phase: Phase) -> String {
        match phase {
            Phase::Sense => self.pick("Sense", "Percevoir"),
            Phase::Flood => self.pick("Flood fill", "Inonder"),
            Phase::Think => self.pick("Think", "Décider"),
            Phase::Act => self.pick("Act", "Agir"),
        }
    }

    /// As an infinitive: "move NE".
    pub fn order(self, order: Order) -> String {
        let (Self::Fr, Order::Do(verb, side)) = (self, order) else {
            return self.pick(&order.to_string(), "attendre");
        };
        let verb = match verb {
            Verb::Move => "aller",
            Verb::Open => "ouvrir",
            Verb::Close => "fermer",
            Verb::Search => "sonder",
        };
        format!("{verb} côté {}", side.name().replace('W', "O"))
    }

    pub fn illegal(self, Illegal { agent, order, offence }: Illegal) -> String {
        let reason = match offence {
            Offence::OffTheMap => {
                self.pick("that side is the edge of the map", "c’est le bord de la carte")
            }
            Offence::Wall => self.pick("a wall is in the way", "un mur barre le passage"),
            Offence::Window => self.pick("a window is in the way", "une fenêtre barre le passage"),
            Offence::ShutDoor => self.pick("the door is shut", "la porte est fermée"),
            Offence::ForbiddenTile => {
                self.pick("that tile is forbidden", "cette case est interdite")
            }
            Offence::NoDoorToOpen => self.pick(
                "there is no shut door with a handle",
                "il n’y a pas de porte à poignée fermée",
            ),
            Offence::NoDoorToClose => self.pick(
                "there is no open door with a handle",
                "il n’y a pas de porte à poignée ouverte",
            ),
            Offence::NoWallToSearch => {
                self.pick("only a wall can hide a door", "seul un mur peut cacher une porte")
            }
            Offence::SameTileAs(other) => self.same_tile(&agent_letter(other)),
            Offence::SwapsWith(other) => self.swaps_with(&agent_letter(other)),
        };
        self.cannot(&agent_letter(agent), &self.order(order), &reason)
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::NoKnownWay(agent) => self.no_known_way(&agent_letter(agent)),
            Refusal::NotBeside(agent) => self.not_beside(&agent_letter(agent)),
        }
    }

    pub fn hex_ending(self, world: &World) -> String {
        let turns = self.turns(world.turn());
        match world.outcome() {
            None => self.turn_of(world.turn()) + ".",
            Some(Outcome::Won) => self.won_in(&turns),
            Some(Outcome::OutOfTurns) => self.out_of_turns(&turns),
            Some(Outcome::Stuck) => self.stuck_after(&turns),
            Some(Outcome::Illegal(illegal)) => {
                self.illegal_in(world.turn(), &self.illegal(illegal))
            }
        }
    }

    /// In a word or two, for a table.
    pub fn hex_result(self, world: &World) -> String {
        match world.outcome() {
            None | Some(Outcome::Won) => self.turns(world.turn()),
            Some(Outcome::OutOfTurns) => self.pick("out of turns", "temps écoulé"),
            Some(Outcome::Stuck) => self.pick("stuck", "coincé"),
            Some(Outcome::Illegal(_)) => self.pick("illegal order", "ordre interdit"),
        }
    }

    pub fn hex_event(self, event: Event) -> Option<String> {
        Some(match event {
            Event::Moved { agent, to, .. } => self.moved_to(&agent_letter(agent), to),
            Event::Handled { open: false, .. } => return None,
            Event::Handled { agent, .. } => self.opened_door(&agent_letter(agent)),
            Event::Searched { agent, found: true, .. } => self.found_door(&agent_letter(agent)),
            Event::Searched { agent, .. } => self.found_nothing(&agent_letter(agent)),
        })
    }
}
