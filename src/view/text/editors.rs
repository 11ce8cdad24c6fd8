//! The words of the editors and the lessons.

use crate::ai::tree::Move;
use crate::app::{Property, Tool};
use crate::base::language::Lang;
use crate::settings::Editor;

texts! {
    build: "Build", "Créer";
    edit: "Edit", "Modifier";
    redo: "Redo", "Rétablir";
    save_file: "Save", "Enregistrer";
    start_from: "Start from…", "Partir de…";
    earlier_draft: "Your earlier draft", "Votre brouillon précédent";
    node_kind: "Kind", "Type";
    about_drafts: "This browser keeps your draft, where it has storage. To hand it in, use Share or Save.", "Ce navigateur garde votre brouillon, s’il a de quoi le stocker. Pour le rendre, utilisez Partager ou Enregistrer.";

    diagram: "Diagram", "Schéma";
    about_tree_editor: "Every agent of the team runs this tree on every tick, from the root on the left. Children run from the top down: → goes on until one fails, and ? until one succeeds. Round nodes are conditions, and square ones actions.", "Chaque agent de l’équipe exécute cet arbre à chaque tour, depuis la racine à gauche. Les enfants passent de haut en bas : → continue jusqu’à un échec, et ? jusqu’à un succès. Les nœuds ronds sont des conditions, les carrés des actions.";
    about_palette: "Tap a node below to add it inside the selected one, or after it. A node that takes one child goes around it.", "Touchez un nœud ci-dessous pour l’ajouter dans le nœud choisi, ou après lui. Un nœud à un seul enfant se place autour.";
    about_reference: "The nodes that this game has:", "Les nœuds de ce jeu :";
    actions: "Actions", "Actions";
    conditions: "Conditions", "Conditions";
    controls: "Control", "Contrôle";
    tree_runs: "✓ The game can run this tree.", "✓ Le jeu peut exécuter cet arbre.";
    main_tree(id: &str): "{id} (main)", "{id} (principal)";
    selected_node: "Selected node", "Nœud choisi";
    remove_node: "Delete the node", "Supprimer le nœud";
    key_delete: "Delete", "Suppr";
    measure: "Measure", "Mesurer";
    homework_starter: "The homework’s starter", "L’arbre de départ du devoir";

    level_board: "Level. Arrows move a cursor, F picks a side of its tile, and Enter uses the tool.", "Niveau. Les flèches déplacent un curseur, F choisit un côté de sa case, et Entrée applique l’outil.";
    help_side: "Pick the next side of the cursor’s tile.", "Choisir le côté suivant de la case du curseur.";
    blank_level: "A blank map", "Une carte vierge";
    generate: "Generate", "Générer";
    test_report: "Test: report", "Essai : rapport";
    test_expert: "Test: expert", "Essai : experte";

    all_lessons: "All lessons", "Toutes les leçons";
    about_lessons: "Each takes about five minutes: a few paragraphs, a live game, a thing to try and a question.", "Chacune prend environ cinq minutes : quelques paragraphes, un jeu vivant, un essai à faire et une question.";
}

impl Lang {
    pub fn edit_the(self, editor: Editor) -> String {
        match editor {
            Editor::Tree => self.pick("Edit the tree", "Modifier l’arbre"),
            Editor::Level => self.pick("Edit the level", "Modifier le niveau"),
        }
    }

    pub fn move_node(self, way: Move) -> String {
        match way {
            Move::Up => self.pick("Move up", "Monter"),
            Move::Down => self.pick("Move down", "Descendre"),
            Move::Out => self.pick("Move out of its parent", "Sortir de son parent"),
            Move::In => self.pick("Move into the node above", "Entrer dans le nœud du dessus"),
        }
    }

    pub fn tool(self, tool: Tool) -> String {
        match tool {
            Tool::Wall => self.tool_wall(),
            Tool::Window => self.legend_window(),
            Tool::Door => self.pick("Door", "Porte"),
            Tool::HiddenDoor => self.pick("Hidden door", "Porte cachée"),
            Tool::PlateDoor => self.pick("Plate door", "Porte à dalle"),
            Tool::Plate => self.pick("Plate", "Dalle"),
            Tool::Agent => "Agent".into(),
            Tool::Goal => self.legend_goal(),
            Tool::Forbidden => self.pick("Forbidden", "Interdite"),
            Tool::Erase => self.tool_erase(),
        }
    }

    /// `has_door` says whether a door is chosen, for plates to be linked to.
    pub fn tool_hint(self, tool: Tool, has_door: bool) -> String {
        match tool {
            Tool::Plate if has_door => self.pick(
                "Tap each tile whose plate opens the ringed door.",
                "Touchez chaque case dont la dalle ouvre la porte cerclée.",
            ),
            Tool::Plate => self.pick(
                "First choose a door, with “Plate door”.",
                "Choisissez d’abord une porte, avec « Porte à dalle ».",
            ),
            Tool::PlateDoor => self.pick(
                "Tap a side for the door. Its plates come next.",
                "Touchez un côté pour la porte. Ses dalles viennent ensuite.",
            ),
            Tool::Erase => self.pick(
                "Tap a side, or the middle of a tile.",
                "Touchez un côté, ou le milieu d’une case.",
            ),
            _ if tool.draws_sides() => self.pick(
                "Tap or trace the sides between tiles. Tap again to remove.",
                "Touchez ou suivez les côtés entre les cases. Retouchez pour enlever.",
            ),
            _ => self.pick(
                "Tap a tile. Tap again to remove.",
                "Touchez une case. Retouchez pour enlever.",
            ),
        }
    }

    pub fn property(self, property: Property) -> String {
        match property {
            Property::Name => self.pick("Name", "Nom"),
            Property::Idea => self.pick("Its idea, in a line", "Son idée, en une ligne"),
            Property::Columns => self.pick("Columns", "Colonnes"),
            Property::Rows => self.pick("Rows", "Rangées"),
            Property::Vision => self.pick("Sight, in tiles", "Vue, en cases"),
            Property::MaxTurns => self.pick("Turns allowed", "Tours permis"),
            Property::Seed => self.pick("A level from a seed", "Un niveau tiré d’une graine"),
        }
    }
}
