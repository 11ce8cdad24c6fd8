//! The words that explain a snake.

use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::games::snake::agents::{Danger, Letter, Message, StrategyName};
use crate::games::snake::rules::Food;

texts! {
    goes_for(name: &str, food: &str, rule: &str): "{name} goes for {food}, {rule}", "{name} vise {food}, {rule}";
    heads_for_quiet(name: &str, cell: &str): "{name} heads for {cell}, in the quietest quarter of the board", "{name} va vers {cell}, dans le quart le plus calme du plateau";
    blocks(name: &str, cell: &str): "{name} heads for {cell}, to cut the player off", "{name} va vers {cell} pour couper la route au joueur";
    calls_and_blocks(name: &str, cell: &str): "{name} has called the team, and heads for {cell} to cut the player off", "{name} a appelé l’équipe, et va vers {cell} pour couper la route au joueur";
    answers_call(name: &str, caller: &str, cell: &str): "{caller} called for help, so {name} heads for {cell}, beside the player’s way", "{caller} a appelé à l’aide : {name} va donc vers {cell}, près de la route du joueur";
    chosen_now: "(chosen just now)", "(choisi à l’instant)";
    chosen_on(tick: u32): "(chosen on tick {tick})", "(choisi au tour {tick})";
    has_no_destination(name: &str): "{name}’s tree found no destination that it can reach.", "L’arbre de {name} n’a trouvé aucune destination accessible.";
    is_off_board(name: &str): "{name} has crashed, and waits to come back.", "{name} est hors jeu, et attend de revenir.";
    differs(name: &str, then: &str, today: &str): "In this recording {name} {then}. Today’s agent {today} here, so its reasons cannot be shown.", "Dans cet enregistrement, {name} {then}. L’agent d’aujourd’hui {today} ici : ses raisons ne peuvent donc pas être montrées.";
    preferred_but(food: &str, drawback: &str): "It would have taken {food}, but {drawback}.", "Il aurait pris {food}, mais {drawback}.";
    claimed_by(name: &str, tick: u32): "{name} claimed it on tick {tick}", "{name} l’a réservé au tour {tick}";
    no_path_to_it: "no path leads there", "aucun chemin n’y mène";
    worth_no_more(value: i32): "no richer: it is worth {value}", "pas plus riche : vaut {value}";
    no_nearer(cells: i32): "no nearer, at a distance of {cells}", "pas plus près, à une distance de {cells}";
    no_nearer_player(cells: i32): "no nearer to the player, at a distance of {cells}", "pas plus près du joueur, à une distance de {cells}";
    branch(label: &str): "branch “{label}”", "branche « {label} »";
    condition_failed(condition: &str): "{condition} was false", "la condition {condition} était fausse";
    follows_path(cells: &str, steps: &str, going: &str): "A* expanded {cells} and found a path of {steps}, so it {going}.", "A* a développé {cells} et trouvé un chemin de {steps} : il {going}.";
    takes_free_cell(going: &str): "With no path to follow, it takes the first free cell, and {going}.", "Sans chemin à suivre, il prend la première case libre et {going}.";
    is_cornered(going: &str): "Every cell around it is blocked, so it just {going}.", "Toutes les cases voisines sont bloquées : il {going}, faute de mieux.";
    lapses(going: &str): "A novice’s attention wanders, so whatever the plan, it {going}.", "Un novice est parfois distrait : quel que soit le plan, il {going}.";
    is_wall: "the wall", "le mur";
    blocked_by(name: &str): "blocked: {name}", "bloqué : {name}";
    no_shorter(f: u32): "free, but no shorter path goes that way (A* estimated {f} steps)", "libre, mais aucun chemin plus court ne passe par là (A* estimait {f} pas)";
    free_but_not_taken: "free, but not on a path", "libre, mais sur aucun chemin";

    takes_open_ground(name: &str, cell: &str): "No food is worth the trip, so {name} heads for {cell}, where most new food would be its own", "Aucune pastille ne vaut le trajet : {name} va vers {cell}, d’où il gagnerait le plus de nouvelles pastilles";
    cuts_off(name: &str, cell: &str): "{name} heads for {cell}, which leaves the player no way out", "{name} va vers {cell}, ce qui ne laisse aucune issue au joueur";
    too_late: "the match ends before it could get there", "la partie finira avant qu’il y arrive";
    left_to(name: &str): "{name} has claimed it, and is better placed", "{name} l’a réservé, et est mieux placé";
    beaten_by(name: &str): "{name} is nearer, and heading for it", "{name} en est plus près, et s’y dirige";
    promises(worth: &str): "promises only {worth} points a step", "ne promet que {worth} point par pas";
    takes_safe_cell(going: &str): "With no safe path there, it takes its safest move, and {going}.", "Sans chemin sûr, il fait le pas le moins risqué et {going}.";
    pocket(steps: &str): "a pocket, with room for only {steps}", "une impasse, avec de la place pour {steps} seulement";
    closable(steps: &str): "another snake could close the way after {steps}", "un autre serpent pourrait fermer le passage après {steps}";
    wants_gain(gain: &str): "To keep the match close it wanted {gain} a tick on the player, and it has learnt that this strategy comes nearest.", "Pour garder la partie serrée, il visait {gain} par tour sur le joueur, et a appris que cette stratégie s’en approche le plus.";
    learnt_of(strategy: &str): "Learnt: {strategy}", "Appris : {strategy}";
    lesson(gain: &str, ticks: u32): "{gain} a tick on the player, from {ticks} ticks", "{gain} par tour sur le joueur, d’après {ticks} tours";
    and_path(cell: &str, tick: u32): "; its path of tick {tick} ends at {cell}", " ; son chemin du tour {tick} finit en {cell}";

    strategy_label: "Strategy", "Stratégie";
    player_until(tick: u32): "the player, until tick {tick}", "le joueur, jusqu’au tour {tick}";
    believes(name: &str): "What {name} believes", "Ce que croit {name}";
    heard_nothing: "has said nothing", "n’a rien dit";
    claim_is_eaten(tick: u32): "unknown: what it claimed on tick {tick} has been eaten", "inconnu : ce qu’il a réservé au tour {tick} a été mangé";
    believed_going(food: &str, tick: u32): "goes for {food}, as it said on tick {tick}", "vise {food}, comme il l’a dit au tour {tick}";
    but_wrongly: ". This is no longer true", ". Ce n’est plus vrai";
    believed_free(tick: u32): "has claimed nothing since tick {tick}", "n’a rien réservé depuis le tour {tick}";
    believed_blocking(tick: u32): "went to block the player on tick {tick}", "est allé bloquer le joueur au tour {tick}";
    message_log: "Latest messages", "Derniers messages";
    no_messages: "None in the last ticks.", "Aucun dans les derniers tours.";
    tick_label(tick: u32): "Tick {tick}", "Tour {tick}";
    claims(name: &str, food: &str): "{name} claims {food}.", "{name} réserve {food}.";
    releases(name: &str, food: &str): "{name} gives up {food}.", "{name} renonce à prendre {food}.";
    calls(name: &str): "{name} calls for help.", "{name} appelle à l’aide.";
    lost_for(names: &str): " Lost on its way to {names}.", " Perdu pour {names}.";
    arrives_on(tick: u32): " Arrives on tick {tick}.", " Arrive au tour {tick}.";
}

impl Lang {
    /// "the gold at (4,9)".
    pub fn food(self, food: Food) -> String {
        let metal = match food.value {
            5 => self.pick("the gold at", "l’or en"),
            3 => self.pick("the silver at", "l’argent en"),
            _ => self.pick("the bronze at", "le bronze en"),
        };
        format!("{metal} {}", food.at)
    }

    pub fn food_rule(self, strategy: StrategyName) -> String {
        match strategy {
            StrategyName::Richest => {
                self.pick("the richest food on offer", "la plus riche des pastilles libres")
            }
            StrategyName::BestMeal => self.pick(
                "which promises the most points a step",
                "qui promet le plus de points par pas",
            ),
            StrategyName::Steal => self.pick(
                "the food on offer that is nearest to the player",
                "la pastille libre la plus proche du joueur",
            ),
            _ => self.pick("the nearest food on offer", "la plus proche des pastilles libres"),
        }
    }

    pub fn danger(self, danger: Danger) -> String {
        match danger {
            Danger::Pocket(0) => {
                self.pick("a teammate is about to enter", "un équipier va y entrer")
            }
            Danger::Pocket(steps) => self.pocket(&self.steps(steps)),
            Danger::Contested => self.pick(
                "another head could take that cell",
                "une autre tête pourrait prendre cette case",
            ),
            Danger::Closable(steps) => self.closable(&self.steps(steps)),
        }
    }

    /// "+0.12 points".
    pub fn gain(self, points: f64) -> String {
        format!(
            "{}{}{}",
            if points < 0.0 { "" } else { "+" },
            self.fixed(points, 2),
            self.pick(" points", " point")
        )
    }

    /// "goes up".
    pub fn going(self, way: Direction) -> String {
        self.pick("goes ", "va ") + &self.direction(way)
    }

    pub fn to_go(self, way: Direction) -> String {
        self.pick("going ", "aller ") + &self.direction(way)
    }

    pub fn cells(self, count: usize) -> String {
        self.counted(count as u64, ["cell", "cells"], ["case", "cases"])
    }

    pub fn steps(self, count: usize) -> String {
        self.counted(count as u64, ["step", "steps"], ["pas", "pas"])
    }

    pub fn letter_kind(self, letter: &Letter) -> String {
        match letter.message {
            _ if letter.due.is_none() => self.pick("lost", "perdu"),
            Message::Claim(_) => self.pick("claim", "réservation"),
            Message::Release(_) => self.pick("release", "abandon"),
            Message::Path(_) => self.pick("path", "chemin"),
            Message::Call => self.pick("help!", "à l’aide !"),
        }
    }
}
