//! The words that explain the hex team.

use super::signed;
use crate::base::language::Lang;
use crate::games::hex::agent_letter;
use crate::games::hex::agents::{Interaction, Mode, Score, Term};

texts! {
    tile(tile: usize): "tile {tile}", "case {tile}";
    tile_here(tile: usize): "tile {tile}, where it stands", "la case {tile}, où il se trouve";
    tile_away(tile: usize, turns: &str): "tile {tile}, {turns} away", "la case {tile}, à {turns}";
    turns_away(turns: &str): "it is {turns} away", "elle est à {turns}";
    takes_goal(reason: &str, name: &str, place: &str): "{reason}, so {name} takes the goal on {place}.", "{reason} : {name} prend donc le but de {place}.";
    looks_from(reason: &str, name: &str, place: &str): "{reason}, so {name} goes to look from {place}.", "{reason} : {name} va donc regarder depuis {place}.";
    searches_at(reason: &str, name: &str, place: &str): "{reason}, so {name} searches the walls of {place}.", "{reason} : {name} sonde donc les murs de {place}.";
    must_hold(asker: &str, name: &str, place: &str): "{asker} needs a plate door held, so {name} has the plate on {place}.", "{asker} a besoin qu’on lui tienne une porte : {name} doit donc occuper la dalle de {place}.";
    has_no_task(reason: &str, name: &str): "{reason}, but no task is left for {name}.", "{reason}, mais il ne reste aucune mission pour {name}.";
    its_order(order: &str): "Its order is to {order}.", "Son ordre : {order}.";
    give_up: "give up", "abandonner";
    order_differs(name: &str, then: &str, today: &str): "In this recording {name} was told to {then}. Today’s team would have it {today}, so its reasons cannot be shown.", "Dans cet enregistrement, {name} devait {then}. L’équipe d’aujourd’hui lui dirait : {today}. Ses raisons ne peuvent donc pas être montrées.";
    nothing_left: "No branch of the tree gives anybody something to do, so the team gives up.", "Aucune branche de l’arbre ne donne de travail à personne : l’équipe abandonne.";
    still_paying(nodes: u64, turns: &str): "The plan expands {nodes} nodes, which is over the budget. Everybody must wait for {turns} more, until it is paid for.", "Le plan développe {nodes} nœuds, ce qui dépasse le budget. Tout le monde doit attendre encore {turns}, le temps de le payer.";
    goes_to(other: &str): "{other} is going there", "{other} s’y rend";
    its_first_choice: "its first choice, put aside for the team", "son premier choix, mis de côté pour l’équipe";
    score_sum(total: &str, terms: &str): "score {total} = {terms}", "un score de {total} = {terms}";

    swapped(a: &str, b: &str, before: u32, after: u32): "{a} and {b} swap tasks, which cuts the longer trip from {before} turns to {after}.", "{a} et {b} échangent leurs missions : le plus long trajet passe de {before} à {after} tours.";
    drafted(helper: &str, plate: usize, asker: &str): "{helper} must hold the plate on tile {plate} for {asker}.", "{helper} doit tenir la dalle de la case {plate} pour {asker}.";
    took_over(agent: &str, from: &str): "{agent} stands in {from}’s way, and takes over the rest of its path.", "{agent} barre la route à {from}, et reprend la fin de son chemin.";
    met_head_on(a: &str, b: &str): "{a} and {b} meet head-on, and exchange their paths.", "{a} et {b} se font face, et échangent leurs chemins.";
    gave_way(agent: &str, to: &str): "{agent} gives way to {to}.", "{agent} cède le passage à {to}.";
    waits_at_door(agent: &str): "{agent} waits for a door to open.", "{agent} attend qu’une porte s’ouvre.";
    planned_around(agent: &str, around: &str): "{agent} plans around the tiles that {around} has booked.", "{agent} contourne les cases que {around} a réservées.";
    crosses_at(reason: &str, name: &str, place: &str): "{reason}, so {name} is to cross the plate door at {place}.", "{reason} : {name} doit donc passer la porte à dalle de {place}.";
    gets_ready(reason: &str, name: &str, place: &str): "{reason}, and a later stage needs {name} on {place}.", "{reason}, et une étape suivante a besoin de {name} sur {place}.";
    stage_label(number: usize): "Plan, stage {number}", "Plan, étape {number}";
    stage_posts(tiles: &str): "stand on {tiles}", "occuper {tiles}";
    stage_crossing(from: usize, to: usize): ", cross {from} → {to}", ", passer {from} → {to}";
    kept_goals: "The team keeps last turn’s goals, since the new ones are no better.", "L’équipe garde les buts du tour précédent : les nouveaux ne valent pas mieux.";

    tiles_seen: "Tiles seen", "Cases vues";
    goals_known: "Goals known", "Buts connus";
    last_goal: "Last turn’s goal", "But du tour précédent";
    being_helped: "Being helped through", "Aidé en priorité";
    constraints: "Constraints", "Contraintes";
    no_constraints: "Nobody needs a plate held now.", "Personne n’a besoin d’une dalle pour l’instant.";
    swaps: "Swaps and conflicts", "Échanges et conflits";
    no_swaps: "None in the last turns.", "Aucun dans les derniers tours.";
}

impl Lang {
    pub fn strategy_reason(self, mode: Mode) -> String {
        match mode {
            Mode::Exploitation => self.pick(
                "The team knows a way to a goal for everybody",
                "L’équipe connaît un chemin vers un but pour chacun",
            ),
            Mode::Expedition => self.pick(
                "The team has seen goals, but lacks a way to them",
                "L’équipe a vu des buts, mais il lui manque un chemin",
            ),
            Mode::Exploration => self.pick(
                "The team has more of the map to see",
                "L’équipe a encore des cases à découvrir",
            ),
            Mode::SafeLook => self.pick("The team can learn more past a plate door, and still come back", "L’équipe peut en savoir plus derrière une porte à dalle, et revenir"),
            Mode::Risk => self.pick("Only steps with no known way back are left, and this one keeps the most open", "Il ne reste que des pas sans retour connu, et celui-ci laisse le plus de possibilités"),
            Mode::HiddenDoors => self
                .pick("The team is looking for a hidden door", "L’équipe cherche une porte cachée"),
        }
    }

    pub fn note(self, interaction: Interaction) -> String {
        let name = agent_letter;
        match interaction {
            Interaction::Swapped { agents: [a, b], before, after } => {
                self.swapped(&name(a), &name(b), before, after)
            }
            Interaction::Drafted { helper, plate, asker } => {
                self.drafted(&name(helper), plate, &name(asker))
            }
            Interaction::TookOver { agent, from } => self.took_over(&name(agent), &name(from)),
            Interaction::MetHeadOn([a, b]) => self.met_head_on(&name(a), &name(b)),
            Interaction::GaveWay { agent, to } => self.gave_way(&name(agent), &name(to)),
            Interaction::PlannedAround { agent, around } => {
                self.planned_around(&name(agent), &name(around))
            }
            Interaction::WaitsAtDoor(agent) => self.waits_at_door(&name(agent)),
            Interaction::KeptGoals => self.kept_goals(),
        }
    }

    /// "score −20 = −12×2 travel + 2×2 accessible".
    pub fn score(self, score: &Score) -> String {
        let terms = score.terms.iter().filter(|&&(_, _, measure)| measure != 0.0);
        let terms = terms.map(|&(term, weight, measure)| {
            format!("{}×{}\u{a0}{}", signed(weight), self.rounded(measure, 1), self.term(term))
        });
        let sum = Vec::from_iter(terms).join(" + ").replace("+ −", "− ");
        self.score_sum(&signed(score.total.round() as i32), &sum)
    }

    fn term(self, term: Term) -> String {
        match term {
            Term::Travel => self.pick("travel", "trajet"),
            Term::Spread => self.pick("spread", "dispersion"),
            Term::Accessible => self.pick("accessible", "accessibles"),
            Term::Visible => self.pick("visible", "visibles"),
            Term::Goals => self.pick("to goals", "distance aux buts"),
            Term::Walls => self.pick("walls", "murs"),
        }
    }
}
