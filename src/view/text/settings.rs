//! The names of the settings, and what is said when one is wrong.

use super::excerpt;
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::settings::{Allowed, Key, SettingError};

texts! {
    bad_value(key: &str, value: &str, allowed: &str): "{key} cannot be “{value}”. Allowed: {allowed}.", "{key} ne peut pas valoir « {value} ». Valeurs permises : {allowed}.";
    bad_default(key: &str, allowed: &str): "{key} must be set. Allowed: {allowed}.", "Il faut régler {key}. Valeurs permises : {allowed}.";
    set_by_scene(key: &str): "{key} cannot be set together with scene, which brings its own board.", "{key} ne peut pas être réglé en même temps que scene, qui apporte son propre plateau.";
    only_in(key: &str, game: &str): "{key} needs game={game}.", "{key} demande game={game}.";
    allowed_list(names: &str): "none, all, or a list of {names}", "none, all, ou une liste parmi {names}";
    allowed_whole(min: u32, max: u32): "a whole number from {min} to {max}", "un entier de {min} à {max}";
    allowed_decimal(min: &str, max: &str): "a number from {min} to {max}", "un nombre de {min} à {max}";
    allowed_fitting(most: usize, size: i32): "at most {most}, for snakes and food to fit on a board of size {size}", "au plus {most}, pour que serpents et nourriture tiennent sur un plateau de taille {size}";
    allowed_seeds(most: u32): "a rising range such as 1..400, of at most {most} seeds", "un intervalle croissant comme 1..400, d’au plus {most} graines";
    allowed_cell(width: i32, height: i32): "x,y on a board that is {width} wide and {height} high, counted from 0", "x,y sur un plateau de largeur {width} et de hauteur {height}, à partir de 0";
    allowed_conditions(most: usize): "1 to {most} conditions, each different", "de 1 à {most} conditions, toutes différentes";
    bad_condition(word: &str): "compare cannot hold “{word}”. A condition is made of words such as team=expert: settings of a match, tree=own if a tree is given, or parameters of the team’s tree.", "compare ne peut pas contenir « {word} ». Une condition est faite de mots comme team=expert : des réglages d’une partie, tree=own si un arbre est donné, ou des paramètres de l’arbre de l’équipe.";
    allowed_agent(last: usize): "a snake’s colour, a hex agent’s letter, or a number from 0 to {last}", "la couleur d’un serpent (en anglais), la lettre d’un agent, ou un numéro de 0 à {last}";
}

impl Lang {
    pub fn setting_error(self, error: &SettingError) -> String {
        let key = error.key.name();
        let allowed = match &error.allowed {
            Allowed::NotWithScene => return self.set_by_scene(key),
            Allowed::OnlyIn(game) => return self.only_in(key, game.name()),
            Allowed::File(error) => return self.in_place(key, &self.file_error(error)),
            Allowed::Conditions(word) => return self.bad_condition(&excerpt(word)),
            &Allowed::ConditionCount(most) => self.allowed_conditions(most),
            &Allowed::Seeds(most) => self.allowed_seeds(most),
            Allowed::Cell(grid) => self.allowed_cell(grid.width, grid.height),
            Allowed::OneOf(names) => self.either(names),
            Allowed::ListOf(names) => self.allowed_list(&names.join(", ")),
            Allowed::Whole(range) => self.allowed_whole(*range.start(), *range.end()),
            Allowed::Decimal(range) => {
                self.allowed_decimal(&self.decimal(*range.start()), &self.decimal(*range.end()))
            }
            &Allowed::Fitting { most, size } => self.allowed_fitting(most, size),
            Allowed::Agent(count) => self.allowed_agent(count - 1),
        };
        match &error.value[..] {
            "" => self.bad_default(key, &allowed),
            value => self.bad_value(key, &excerpt(value), &allowed),
        }
    }

    /// The same, where the name of a setting that holds a file would add nothing.
    pub fn fault_of(self, error: &SettingError) -> String {
        match &error.allowed {
            Allowed::File(error) => self.file_error(error),
            _ => self.setting_error(error),
        }
    }

    pub fn setting(self, key: Key) -> String {
        match key {
            Key::Game => self.pick("Game", "Jeu"),
            Key::Scene => self.pick("Scene", "Scène"),
            Key::Level => self.pick("Level", "Niveau"),
            Key::Budget => self.pick("Budget, nodes a turn", "Budget, nœuds par tour"),
            Key::Tree => self.pick("Tree", "Arbre"),
            Key::Replay => self.pick("Replay", "Enregistrement"),
            Key::Inspect => self.pick("Inspector", "Inspecteur"),
            Key::Edit => self.pick("Editor", "Éditeur"),
            Key::Board => self.pick("Board", "Plateau"),
            Key::Grid => self.pick("Grid", "Grille"),
            Key::Start => self.pick("Start", "Départ"),
            Key::Goal => self.pick("Goal", "But"),
            Key::Algorithm => self.pick("Algorithm", "Algorithme"),
            Key::Versus => self.pick("Compare with", "Comparer avec"),
            Key::Heuristic | Key::VersusHeuristic => self.pick("Heuristic", "Heuristique"),
            Key::Ties | Key::VersusTies => self.pick("Of equals, first", "À égalité, d’abord"),
            Key::Weight | Key::VersusWeight => self.pick("Weight of h", "Poids de h"),
            Key::Quiz => self.pick("Quiz", "Quiz"),
            Key::Experiment => self.pick("Experiment", "Expérience"),
            Key::Compare => self.pick("Conditions", "Conditions"),
            Key::Seeds => self.pick("Seeds", "Graines"),
            Key::Lesson => self.pick("Lesson", "Leçon"),
            Key::Seed => self.pick("Seed", "Graine"),
            Key::Team => self.pick("Team", "Équipe"),
            Key::Player => self.pick("Player", "Joueur"),
            Key::Size => self.pick("Board size", "Taille du plateau"),
            Key::Snakes => self.pick("Snakes", "Serpents"),
            Key::Food => self.pick("Pieces of food", "Pastilles"),
            Key::Ticks => self.pick("Length in ticks", "Durée en tours"),
            Key::Messages => self.pick("Messages", "Messages"),
            Key::Loss => self.pick("Messages lost, %", "Messages perdus, %"),
            Key::Delay => self.pick("Message delay, ticks", "Retard des messages, en tours"),
            Key::Overlay => self.pick("Overlay", "Calque"),
            Key::Tick => self.pick("Tick", "Tour"),
            Key::Agent => self.pick("Agent", "Agent"),
            Key::Autoplay => self.pick("Start at once", "Démarrer aussitôt"),
            Key::Speed => self.pick("Speed", "Vitesse"),
            Key::Panels => self.pick("Panels", "Panneaux"),
            Key::Lang => self.pick("Language", "Langue"),
            Key::Theme => self.pick("Theme", "Thème"),
        }
    }
}
