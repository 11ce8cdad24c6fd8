//! The words of the experiments.

use crate::base::language::Lang;
use crate::experiment::{Estimate, Preset};
use crate::settings::GameName;

texts! {
    condition: "Condition", "Condition";
    team_wins: "Team wins, %", "Victoires, %";
    agent_score: "Score of an agent", "Score d’un agent";
    turns_when_won: "Turns, when won", "Tours, si gagné";
    score_or_turns: "Score, or hex turns", "Score, ou tours en hex";
    against_baseline: "Against the baseline", "Écart à la référence";

    in_thesis: "Thesis", "Mémoire";
    cancel: "Cancel", "Arrêter";
    go_on: "Go on", "Reprendre";
    trials_done(done: usize, all: usize): "{done} of {all} matches", "{done} parties sur {all}";
    save_csv: "Save CSV", "Enregistrer le CSV";
    about_intervals: "Dots are means; bars and brackets are 95% intervals. A signed figure is the difference from the first row of the group, seed by seed, in bold if its interval excludes zero. Tap a condition to list its matches.", "Les points sont des moyennes ; barres et crochets, des intervalles à 95 %. Un nombre signé est l’écart à la première ligne du groupe, graine par graine, en gras si son intervalle exclut zéro. Touchez une condition pour lister ses parties.";
    about_conditions: "One condition a line, in the words of the settings. A blank line starts a new group.", "Une condition par ligne, avec les mots des réglages. Une ligne vide ouvre un nouveau groupe.";
    legend_thesis: "◇ marks the thesis’s figure.", "◇ marque le chiffre du mémoire.";
    watch_match(what: &str): "Watch: {what}", "Regarder : {what}";
    matches_of(condition: &str): "Matches of {condition}", "Parties de {condition}";
    about_matches: "Seed and score; ✓ where the team won. Each opens its match.", "Graine et score ; ✓ si l’équipe a gagné. Chacune ouvre sa partie.";
    more: "More", "Suite";
}

impl Lang {
    /// What a column holds, whose rows are matches of these games.
    pub fn score_heading(self, games: impl Iterator<Item = GameName> + Clone) -> String {
        match [GameName::Snake, GameName::Hex].map(|game| games.clone().any(|it| it == game)) {
            [true, true] => self.score_or_turns(),
            [false, true] => self.turns_when_won(),
            _ => self.agent_score(),
        }
    }

    pub fn preset(self, preset: Preset) -> [String; 2] {
        let (name, question) = match preset {
            Preset::Strategies => (
                ["Strategies", "Stratégies"],
                [
                    "Which strategy earns most? This repeats table 4.I of the thesis.",
                    "Quelle stratégie rapporte le plus ? On refait le tableau 4.I du mémoire.",
                ],
            ),
            Preset::Cooperation => (
                ["Cooperation", "Coopération"],
                [
                    "Do messages pay? Here they are off, on, half lost, and four ticks late.",
                    "Les messages paient-ils ? Les voici coupés, actifs, perdus à moitié, et en retard de quatre tours.",
                ],
            ),
            Preset::Teams => (
                ["Teams", "Équipes"],
                [
                    "Which team is strongest, and against whom?",
                    "Quelle équipe est la plus forte, et contre qui ?",
                ],
            ),
            Preset::Hex => (
                ["Hex", "Hex"],
                [
                    "What do teams, weights and budgets change? Each seed makes a level that can be won.",
                    "Que changent les équipes, les poids et les budgets ? Chaque graine donne un niveau qui peut être gagné.",
                ],
            ),
            Preset::Custom => (
                ["Your own", "La vôtre"],
                [
                    "Write the conditions that would test your claim.",
                    "Écrivez les conditions qui mettraient votre idée à l’épreuve.",
                ],
            ),
        };
        [name, question].map(|[english, french]| self.pick(english, french))
    }

    /// The mean, and "[low, high]", each times `scale`.
    pub fn estimate(self, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
        let number = |number: f64| self.fixed(number * scale, 1);
        let interval = estimate.and_then(|it| it.interval);
        let interval = interval.map(|[low, high]| {
            format!("[{}{} {}]", number(low), self.pick(",", ";"), number(high))
        });
        [estimate.map(|it| number(it.mean)), interval].map(Option::unwrap_or_default)
    }

    /// The same, with its sign.
    pub fn difference(self, estimate: Option<Estimate>, scale: f64) -> [String; 2] {
        let [mean, interval] = self.estimate(estimate, scale);
        [if estimate.is_some_and(|it| it.mean > 0.0) { format!("+{mean}") } else { mean }, interval]
    }
}
