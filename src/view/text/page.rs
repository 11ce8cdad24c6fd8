//! The words of the page around any game.

use crate::app::{Notice, Snippet};
use crate::base::language::Lang;
use crate::settings::{GameName, Overlay, Theme};

texts! {
    play: "Play", "Jouer";
    watch: "Watch", "Regarder";
    run: "Run", "Lancer";
    pause: "Pause", "Pause";
    paused: "Paused", "En pause";
    play_again: "Play again", "Rejouer";
    another_match: "Another match", "Une autre partie";
    review: "Look back", "Revoir";
    to_start: "Back to the start", "Revenir au début";
    step_back: "One step back (Page Up)", "Un pas en arrière (Page précédente)";
    step_forward: "One step forward (Page Down)", "Un pas en avant (Page suivante)";
    timeline: "Timeline", "Ligne du temps";
    slow: "Slow", "Lent";
    overlays: "Overlays", "Calques";
    only(name: &str): "Only {name}", "{name} seulement";
    show_everyone: "Show every agent", "Montrer tous les agents";
    no_overlay: "Turn on an overlay to watch the agents think.", "Activez un calque pour voir les agents réfléchir.";
    setup: "Settings", "Réglages";
    share: "Share", "Partager";
    help: "Help", "Aide";
    back: "Back", "Retour";
    close: "Close", "Fermer";
    fullscreen: "Full screen", "Plein écran";
    switch_theme(next: &str): "Switch to the {next} theme", "Passer au thème {next}";
    own_name: "English", "Français";
    scores: "Scores", "Scores";
    cannot_start: "The game cannot start", "Le jeu ne peut pas démarrer";
    ignore_setting: "Ignore this setting", "Ignorer ce réglage";
    crashed: "Vivarium has stopped on an internal error. Reload the page to start again.", "Vivarium s’est arrêté sur une erreur interne. Rechargez la page pour recommencer.";
    needs_wasm: "Vivarium needs JavaScript and WebAssembly, and they have not started. This browser or site may forbid them.", "Vivarium a besoin de JavaScript et de WebAssembly, qui n’ont pas démarré. Ce navigateur ou ce site les interdit peut-être.";

    new_seed: "Draw a new seed", "Tirer une autre graine";
    restarts: "A change here starts a new match.", "Tout changement lance une nouvelle partie.";
    turn_buttons: "Show large turn buttons", "Afficher de grands boutons de direction";
    own_tree: "Your own tree", "Votre arbre";
    open_file: "Open a file…", "Ouvrir un fichier…";
    this_moment: "This very moment", "Cet instant précis";
    these_settings: "The settings, from the start", "Les réglages, depuis le début";
    save_replay: "Save the replay", "Enregistrer la partie";
    board_as(format: &str): "Board as {format}", "Plateau en {format}";
    help_cursor: "When you play, move a cursor. Enter picks the agent there, or sends yours.", "Quand vous jouez, déplacer un curseur. Entrée choisit l’agent qui s’y trouve, ou y envoie le vôtre.";
    help_search: "When you play, search a wall with the next tap.", "Quand vous jouez, sonder un mur au prochain choix de case.";
    help_marks: "Jump to the next or previous mark of the timeline.", "Aller au repère suivant ou précédent de la ligne du temps.";
    done: "Done", "Terminé";

    public_address: "Public address of the game", "Adresse publique du jeu";
    private_address: "This address works only on this computer. Give the one where you put the game, or download the page.", "Cette adresse ne fonctionne que sur cet ordinateur. Indiquez celle où vous avez publié le jeu, ou téléchargez la page.";
    copy: "Copy", "Copier";
    copy_this(what: &str): "Copy: {what}", "Copier : {what}";
    download_page: "Download as one HTML file", "Télécharger en un seul fichier HTML";

    key_arrows: "Arrows, WASD", "Flèches, ZQSD";
    key_space: "Space", "Espace";
    key_pages: "Page Down, Page Up", "Page suivante, Page précédente";
    key_escape: "Esc", "Échap";
    help_steer: "Steer. On a touch screen, swipe.", "Diriger. Sur un écran tactile, glissez le doigt.";
    help_pause: "Pause or go on.", "Mettre en pause ou reprendre.";
    help_step: "One step forward or back. A presenter’s clicker sends these.", "Un pas en avant ou en arrière, comme avec une télécommande de présentation.";
    help_overlay: "Show or hide the overlay.", "Afficher ou masquer le calque.";
    help_overlays: "Switch each overlay.", "Activer chaque calque.";
    help_food: "While paused, pick a piece of food for the arrows to move. You can also drag it.", "En pause, choisir une pastille à déplacer avec les flèches. Vous pouvez aussi la faire glisser.";
    help_escape: "Let go of the food or the selected agent.", "Lâcher la nourriture ou l’agent sélectionné.";
    credit_thesis: "Snake follows Guillaume Asselin’s thesis, “Une approche multi-agents pour le développement d’un jeu vidéo” (2013).", "Le Snake suit le mémoire de Guillaume Asselin, « Une approche multi-agents pour le développement d’un jeu vidéo » (2013).";
}

impl Lang {
    pub fn theme(self, theme: Theme) -> String {
        match theme {
            Theme::Dark => self.pick("dark", "sombre"),
            Theme::Light => self.pick("light", "clair"),
            Theme::Projector => self.pick("projector", "projecteur"),
        }
    }

    pub fn overlay(self, overlay: Overlay) -> String {
        match overlay {
            Overlay::Blocked => self.pick("Blocked", "Obstacles"),
            Overlay::Paths => self.pick("Paths", "Chemins"),
            Overlay::Search => self.pick("Search", "Recherche"),
            Overlay::Messages => self.pick("Messages", "Messages"),
            Overlay::Times => self.pick("Times", "Durées"),
            Overlay::Scores => self.pick("Scores", "Scores"),
            Overlay::Plates => self.pick("Plates", "Dalles"),
            Overlay::Truth => self.pick("True map", "Vraie carte"),
        }
    }

    pub fn game(self, game: GameName) -> String {
        match game {
            GameName::Snake => self.pick("Snake", "Snake"),
            GameName::Hex => self.pick("Hex", "Hex"),
            GameName::Search => self.pick("Search", "Recherche"),
            GameName::Experiments => self.pick("Experiments", "Expériences"),
            GameName::Lessons => self.pick("Lessons", "Leçons"),
        }
    }

    pub fn snippet(self, snippet: Snippet) -> String {
        match snippet {
            Snippet::Link => self.pick("Link", "Lien"),
            Snippet::Iframe => {
                self.pick("Frame, for a course platform", "Cadre, pour une plateforme de cours")
            }
            Snippet::Element => {
                self.pick("Element, for your own page", "Élément, pour votre propre page")
            }
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::BadSetting(error) => self.setting_error(error),
            Notice::BadFile { name, error } => self.in_place(&super::excerpt(name), &self.file_error(error)),
            Notice::Breakpoint => self.at_breakpoint(),
            Notice::Copied => self.pick("Copied.", "Copié."),
            Notice::CopyByHand => self.pick("This page may not use the clipboard. The text is selected: copy it with Ctrl+C or ⌘C.", "Cette page n’a pas accès au presse-papiers. Le texte est sélectionné : copiez-le avec Ctrl+C ou ⌘C."),
            Notice::DownloadFailed => self.pick("The download needs vivarium.html beside the game’s other files.", "Le téléchargement a besoin de vivarium.html à côté des autres fichiers du jeu."),
        }
    }
}
