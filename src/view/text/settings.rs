//! The names of the settings, and what is said when one is wrong.

use super::excerpt;
use crate::language::Lang;
use crate::named::Named;
use crate::settings::{Allowed, Key, SettingError};

texts! {
    bad_value(key: &str, value: &str, allowed: &str): "{key} cannot be “{value}”. Allowed: {allowed}.", "{key} ne peut pas valoir « {value} ». Valeurs permises : {allowed}.";
    bad_default(key: &str, allowed: &str): "{key} must be set. Allowed: {allowed}.", "Il faut régler {key}. Valeurs permises : {allowed}.";
    set_by_scene(key: &str): "{key} cannot be set together with scene, which brings its own board.", "{key} ne peut pas être réglé en même temps que scene, qui apporte son propre plateau.";
    allowed_list(names: &str): "none, all, or a list of {names}", "none, all, ou une liste parmi {names}";
    allowed_whole(min: u32, max: u32): "a whole number from {min} to {max}", "un entier de {min} à {max}";
    allowed_decimal(min: &str, max: &str): "a number from {min} to {max}", "un nombre de {min} à {max}";
    allowed_fitting(most: usize, size: i32): "at most {most}, for snakes and food to fit on a board of size {size}", "au plus {most}, pour que serpents et nourriture tiennent sur un plateau de taille {size}";
    allowed_agent(last: usize): "a snake’s colour, a hex agent’s letter, or a number from 0 to {last}", "la couleur d’un serpent (en anglais), la lettre d’un agent, ou un numéro de 0 à {last}";
}

impl Lang {
    pub fn setting_error(self, error: &SettingError) -> String {
        let key = error.key.name();
        let allowed = match &error.allowed {
            Allowed::NotWithScene => return self.set_by_scene(key),
            Allowed::File(error) => return self.in_place(key, &self.file_error(error)),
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

    pub fn setting(self, key: Key) -> String {
        match key {
            Key::Game => self.pick("Game", "Jeu"),
            Key::Scene => self.pick("Scene", "Scène"),
            Key::Level => self.pick("Level", "Niveau"),
            Key::Budget => self.pick("Budget, nodes a turn", "Budget, nœuds par tour"),
            Key::Tree => self.pick("Tree", "Arbre"),
            Key::Replay => self.pick("Replay", "Enregistrement"),
            Key::Inspect => self.pick("Inspector", "Inspecteur"),
            Key::Seed => self.pick("Seed", "Graine"),
            Key::Team => self.pick("Team", "Équipe"),
            Key::Player => self.pick("Player", "Joueur"),
            Key::Size => self.pick("Board size", "Taille du plateau"),
            Key::Snakes => self.pick("Snakes", "Serpents"),
            Key::Food => self.pick("Pieces of food", "Pastilles"),
            Key::Ticks => self.pick("Length in ticks", "Durée en tours"),
            Key::Messages => self.pick("Messages", "Messages"),
            Key::Loss => self.pick("Messages lost, %", "Messages perdus, %"),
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
