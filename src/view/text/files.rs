//! What is said when a file or a link cannot be used.

use super::excerpt;
use crate::ai::tree::{MAX_DEPTH, MAX_NODES, MAX_VISITS, TreeError, TreeFault};
use crate::base::format::{JsonError, JsonFault, PackError, VERSION};
use crate::base::language::Lang;
use crate::base::named::Named;
use crate::games::hex::rules::{LevelError, LevelFault, MAX_AGENTS};
use crate::settings::FileError;
use crate::tools::lab::{MAX_SIDE, MAX_TERRAIN_SIDE, MapError, MapFault};

texts! {
    in_place(place: &str, fault: &str): "{place}: {fault}", "{place} : {fault}";
    at_line(line: u32, fault: &str): "line {line}: {fault}", "ligne {line} : {fault}";
    too_large: "it is over the limit of 16 MB.", "il dépasse la limite de 16 Mo.";
    damaged: "the link is cut off or damaged. Ask for it again, whole.", "le lien est tronqué ou abîmé. Redemandez-le en entier.";
    wrong_result: "its orders do not lead to the result that it records, so it is damaged.", "ses ordres ne mènent pas au résultat qu’il indique : il est abîmé.";
    cut_off(line: usize): "the JSON is cut off at line {line}.", "le JSON est tronqué à la ligne {line}.";
    not_json(line: usize, column: usize): "this is not valid JSON, at line {line}, column {column}.", "ce JSON n’est pas valide, ligne {line}, colonne {column}.";
    unknown_key(keys: &str): "no such key. The keys are {keys}.", "clé inconnue. Les clés sont {keys}.";
    not_allowed(found: &str, allowed: &str): "{found} is not allowed. It must be {allowed}.", "{found} n’est pas permis. Il faut {allowed}.";
    wrong_length(found: usize, wanted: usize): "it has {found} entries, and needs {wanted}.", "il y a {found} éléments, et il en faut {wanted}.";
    newer(version: u32): "it has format version {version}, and this Vivarium reads up to {VERSION}. Open it in a newer one.", "son format est en version {version}, et ce Vivarium lit jusqu’à la version {VERSION}. Ouvrez-le avec un Vivarium plus récent.";

    agent_count(count: usize): "there are {count}, and a level takes 1 to {MAX_AGENTS}.", "il y en a {count}, et un niveau en admet de 1 à {MAX_AGENTS}.";
    on_forbidden(tile: usize): "tile {tile} is forbidden.", "la case {tile} est interdite.";
    shared_tile(tile: usize): "another agent starts on tile {tile}.", "un autre agent part de la case {tile}.";
    too_few_goals(goals: usize, agents: usize): "there are fewer goals ({goals}) than agents ({agents}).", "il y a moins de buts ({goals}) que d’agents ({agents}).";
    two_kinds(tile: usize, side: &str): "side {side} of tile {tile} is already given as something else, perhaps from the other tile.", "le côté {side} de la case {tile} est déjà défini autrement, peut-être depuis l’autre case.";

    other_map_type(name: &str): "the type “{name}” is another format. Only “octile” maps are read.", "le type « {name} » est un autre format. Seules les cartes « octile » sont lues.";
    missing_header(name: &str): "the header has no “{name}” line.", "l’en-tête n’a pas de ligne « {name} ».";
    bad_side(found: &str): "a side cannot be “{found}”. A map has 1 to {MAX_SIDE} cells a side.", "un côté ne peut pas valoir « {found} ». Une carte a de 1 à {MAX_SIDE} cases de côté.";
    row_count(found: usize, wanted: usize): "the header gives a height of {wanted}, and the rows number {found}.", "l’en-tête annonce une hauteur de {wanted}, et le nombre de rangées est {found}.";
    row_length(found: usize, wanted: usize): "this row has {found} cells, and needs {wanted}.", "cette rangée a {found} cases, et il en faut {wanted}.";
    unknown_sign(sign: &str): "“{sign}” is no kind of cell. Open ones are . G S or 1 to 9, and walls # @ O T W.", "« {sign} » n’est pas une case. Les cases libres sont . G S ou 1 à 9, et les murs # @ O T W.";
    terrain_too_large(): "costs above 1 need a board of at most {MAX_TERRAIN_SIDE} cells a side.", "les coûts supérieurs à 1 demandent un plateau d’au plus {MAX_TERRAIN_SIDE} cases de côté.";
    other_size(given: &str, real: &str): "this is for a map of {given}, and the map is {real}.", "ceci vise une carte de {given}, et la carte fait {real}.";
    outside_map(cell: &str, width: i32, height: i32): "{cell} is outside the map, which is {width} wide and {height} high.", "{cell} est hors de la carte, de largeur {width} et de hauteur {height}.";

    not_xml(detail: &str): "this is not well-formed XML ({detail}).", "ce XML est mal formé ({detail}).";
    unexpected_element(name: &str): "<{name}> is not supported here.", "<{name}> n’est pas pris en charge ici.";
    missing_id(name: &str): "<{name}> needs an ID.", "<{name}> a besoin d’un ID.";
    duplicate_tree(id: &str): "two trees are called “{id}”.", "deux arbres s’appellent « {id} ».";
    unknown_tree(id: &str): "there is no tree called “{id}”.", "aucun arbre ne s’appelle « {id} ».";
    no_main_tree(ids: &str): "the main tree could be {ids}. Name it with main_tree_to_execute.", "l’arbre principal pourrait être {ids}. Désignez-le avec main_tree_to_execute.";
    recursive_tree(id: &str): "the tree “{id}” includes itself.", "l’arbre « {id} » s’inclut lui-même.";
    unknown_node(node: &str, nearest: &str): "this game has no node “{node}”. The nearest name is {nearest}.", "ce jeu n’a pas de nœud « {node} ». Le nom le plus proche est {nearest}.";
    needs_no_child(node: &str): "{node} takes no child.", "{node} n’admet aucun enfant.";
    needs_one_child(node: &str): "{node} needs exactly one child.", "{node} demande exactement un enfant.";
    needs_children(node: &str): "{node} needs at least one child.", "{node} demande au moins un enfant.";
    unsupported(node: &str, attribute: &str): "{attribute} of {node} is a script or a port, which cannot run here.", "{attribute} de {node} est un script ou un port, qui ne peut pas s’exécuter ici.";
    unknown_parameter(node: &str, attribute: &str, known: &str): "{node} has no parameter {attribute}. It takes {known}.", "{node} n’a pas de paramètre {attribute}. Il admet {known}.";
    missing_parameter(node: &str, attribute: &str): "{node} needs the parameter {attribute}.", "{node} demande le paramètre {attribute}.";
    bad_parameter(node: &str, attribute: &str, value: &str, min: i32, max: i32): "{attribute} of {node} cannot be “{value}”. Allowed: a whole number from {min} to {max}.", "{attribute} de {node} ne peut pas valoir « {value} ». Il faut un entier de {min} à {max}.";
    too_many_nodes(): "the tree has over {MAX_NODES} nodes, subtrees included.", "l’arbre dépasse {MAX_NODES} nœuds, sous-arbres compris.";
    too_deep(): "the tree is over {MAX_DEPTH} levels deep.", "l’arbre dépasse {MAX_DEPTH} niveaux.";
    endless(node: &str): "{node} was still looping after {MAX_VISITS} visits in one tick. Give it a limit, or a child that runs.", "{node} bouclait encore après {MAX_VISITS} visites dans le même tour. Donnez-lui une limite, ou un enfant qui dure.";
}

impl Lang {
    pub fn file_error(self, error: &FileError) -> String {
        match error {
            FileError::Packing(PackError::Damaged) => self.damaged(),
            FileError::Packing(PackError::TooLarge) => self.too_large(),
            FileError::Setting(error) => self.setting_error(error),
            FileError::Json(error) => self.json_error(error),
            FileError::Level(error) => self.level_error(error),
            FileError::Tree(error) => self.tree_error(error),
            FileError::Map(error) => self.map_error(error),
            FileError::WrongResult => self.wrong_result(),
        }
    }

    pub fn json_error(self, JsonError { place, fault }: &JsonError) -> String {
        let fault = match fault {
            &JsonFault::CutOff { line } => self.cut_off(line),
            &JsonFault::Syntax { line, column } => self.not_json(line, column),
            JsonFault::Missing => self.pick("it is missing.", "il manque."),
            JsonFault::UnknownKey(keys) => self.unknown_key(&keys.join(", ")),
            JsonFault::NotWhole { found, range } => {
                self.not_allowed(&excerpt(found), &self.allowed_whole(*range.start(), *range.end()))
            }
            JsonFault::NotOneOf { found, names } => {
                self.not_allowed(&self.quoted(found), &self.either(names))
            }
            JsonFault::NotText => {
                self.pick("it must be a text in quotes.", "il faut un texte entre guillemets.")
            }
            JsonFault::NotList => {
                self.pick("it must be a list, in [ ].", "il faut une liste, entre [ ].")
            }
            JsonFault::NotObject => {
                self.pick("it must be an object, in { }.", "il faut un objet, entre { }.")
            }
            JsonFault::NotFlag => self.pick("it must be true or false.", "il faut true ou false."),
            &JsonFault::WrongLength { found, wanted } => self.wrong_length(found, wanted),
            &JsonFault::Newer(version) => self.newer(version),
        };
        if place.is_empty() { fault } else { self.in_place(&excerpt(place), &fault) }
    }

    pub fn level_error(self, error: &LevelError) -> String {
        let (place, fault) = match error {
            LevelError::Json(error) => return self.json_error(error),
            LevelError::Rule { place, fault } => (place, *fault),
        };
        let fault = match fault {
            LevelFault::AgentCount(count) => self.agent_count(count),
            LevelFault::OnForbidden(tile) => self.on_forbidden(tile),
            LevelFault::SharedTile(tile) => self.shared_tile(tile),
            LevelFault::TooFewGoals { goals, agents } => self.too_few_goals(goals, agents),
            LevelFault::TwoKinds { tile, side } => self.two_kinds(tile, side.name()),
            LevelFault::NotADoor => self.pick(
                "only the kind “door” has plates, or is open.",
                "seul le type « door » a des dalles, ou est ouvert.",
            ),
            LevelFault::OpenWithPlates => self.pick(
                "a door with plates is open only while one is held.",
                "une porte à dalles n’est ouverte que si l’une est occupée.",
            ),
        };
        self.in_place(place, &fault)
    }

    pub fn map_error(self, MapError { line, fault }: &MapError) -> String {
        let fault = match fault {
MapFault::Empty => return self.pick("it is empty.", "il est vide."),
MapFault::OtherType(name) => self.other_map_type(&excerpt(name)),
MapFault::Missing(name) => self.missing_header(name),
MapFault::BadSide(found) => self.bad_side(&excerpt(found)),
&MapFault::RowCount { found, wanted } => self.row_count(found, wanted),
&MapFault::RowLength { found, wanted } => self.row_length(found, wanted),
&MapFault::UnknownSign(sign) => self.unknown_sign(&if sign.is_control() { format!("U+{:04X}", sign as u32) } else { sign.into() }),
MapFault::TerrainTooLarge => self.terrain_too_large(),
MapFault::IsScenario => self.pick("this is a scenario. Open its .map file instead.", "ceci est un scénario. Ouvrez plutôt son fichier .map."),
MapFault::NotAQuery => self.pick("a line needs a bucket, a map, its width and height, the x and y of the start and goal, and a length.", "une ligne demande un groupe, une carte, sa largeur et sa hauteur, x et y du départ et du but, et une longueur."),
MapFault::OtherSize(sizes) => {
let [given, real] = sizes.map(|it| format!("{}×{}", it.width, it.height));
self.other_size(&given, &real)
}
MapFault::Outside(cell, grid) => self.outside_map(&cell.to_string(), grid.width, grid.height),
};
        self.at_line(*line as u32, &fault)
    }

    pub fn tree_error(self, TreeError { line, fault }: &TreeError) -> String {
        let fault = match fault {
            TreeFault::NotXml(detail) => self.not_xml(detail),
            TreeFault::CurlyQuotes => self.pick(
                "a value needs straight quotes (\"), not curly ones.",
                "une valeur demande des guillemets droits (\").",
            ),
            TreeFault::NoTree => self.pick(
                "there is no <BehaviorTree> inside a <root>.",
                "il n’y a pas de <BehaviorTree> dans un <root>.",
            ),
            TreeFault::Unexpected(name) => self.unexpected_element(&excerpt(name)),
            TreeFault::MissingId(name) => self.missing_id(name),
            TreeFault::DuplicateTree(id) => self.duplicate_tree(&excerpt(id)),
            TreeFault::UnknownTree(id) => self.unknown_tree(&excerpt(id)),
            TreeFault::NoMainTree(ids) => {
                self.no_main_tree(&self.either(&Vec::from_iter(ids.iter().map(String::as_str))))
            }
            TreeFault::Recursive(id) => self.recursive_tree(&excerpt(id)),
            TreeFault::UnknownNode { node, nearest } => self.unknown_node(node, nearest),
            TreeFault::NeedsNoChild(node) => self.needs_no_child(node),
            TreeFault::NeedsOneChild(node) => self.needs_one_child(node),
            TreeFault::NeedsChildren(node) => self.needs_children(node),
            TreeFault::Unsupported { node, attribute } => {
                self.unsupported(node, &excerpt(attribute))
            }
            TreeFault::UnknownParameter { node, attribute, known } => {
                let known = [known, &["name"][..]].concat();
                self.unknown_parameter(node, &excerpt(attribute), &self.either(&known))
            }
            TreeFault::MissingParameter { node, attribute } => {
                self.missing_parameter(node, attribute)
            }
            TreeFault::BadParameter { node, attribute, value, min, max } => {
                self.bad_parameter(node, attribute, &excerpt(value), *min, *max)
            }
            TreeFault::TooManyNodes => self.too_many_nodes(),
            &TreeFault::Newer(version) => self.newer(version),
            TreeFault::TooDeep => self.too_deep(),
            TreeFault::Endless(node) => self.endless(node),
        };
        self.at_line(*line, &fault)
    }
}
