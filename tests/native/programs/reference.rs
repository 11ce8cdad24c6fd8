//! The reference beside the code, against the module that it describes.

use vivarium::base::language::Lang;
use vivarium::tools::code::Starter;
use vivarium::tools::code::reference::{Reference, description, entries};

use super::written;
use crate::common::page::said;
use crate::common::vivarium;
use crate::common::window::Window;

/// Python's own doctest runs the examples, and its own `dir` lists what there is to describe.
const CHECKS: &str = r#"
import doctest, json, vivarium

GROUPS = json.loads(r"""ENTRIES""")

def check(**objects):
    for owner, examples in GROUPS.items():
        if owner != "vivarium":
            names = {it for it in dir(objects[owner]) if it[0] != "_"} - set(dir(tuple))
            assert names == set(examples), names ^ set(examples)
        for name, example in examples.items():
            test = doctest.DocTestParser().get_doctest(example, {**vars(vivarium), **objects}, name, "", 0)
            failed, tried = doctest.DocTestRunner().run(test)
            assert tried and not failed, name
    print("all is well")

def act(view):
    if isinstance(view, vivarium.HexView):
        return check(view=view)
    if (view.tick, view.seat) == (3, 1):
        check(view=view, position=view.position)
    view.send({"claim": view.food[0].at})
    return view.heading

def search(problem):
    check(problem=problem)

def game_search(game, rounds):
    check(game=game)

def value_sweep(mdp, values):
    check(mdp=mdp, experience=vivarium.Experience((0, 2), "up", 0, (0, 1), False, None))
    return values
"#;

#[test]
fn every_public_name_is_listed_and_its_example_gives_what_it_shows() {
    let jobs = [
        (Starter::Team, "snake --seed 7 --ticks 60"),
        (Starter::Hex, "hex helper"),
        (Starter::Search, "search swamp"),
        (Starter::GameSearch, "game-tree tests/cases/game-tree.txt"),
        (Starter::Mdp, "mdp book --sweeps 1"),
    ];
    for (starter, command) in jobs {
        let group = |(owner, entries): (&str, Vec<&vivarium::tools::code::reference::Entry>)| {
            (
                owner.to_owned(),
                entries.iter().map(|it| (it.name, &it.example[..])).collect::<serde_json::Value>(),
            )
        };
        let groups: serde_json::Value =
            Reference::of(starter).groups().into_iter().map(group).collect();
        let (file, _folder) = written(&CHECKS.replace("ENTRIES", &groups.to_string()));
        let output = vivarium(&format!("{command} --program {file}"));
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(printed.contains("all is well"), "{command}: {printed}");
    }
}

#[test]
fn every_function_and_constant_of_the_module_is_listed() {
    let defined = regex::Regex::new(r"(?m)^(?:def ([a-z]\w*)|([A-Z_]+)\b.* = )").unwrap();
    let names = Vec::from_iter(
        defined.captures_iter(vivarium::sim::program::MODULE).map(|it| it.extract::<1>().1[0]),
    );
    assert!(names.contains(&"distance") && names.contains(&"MOVES"));
    for name in names {
        assert!(entries().iter().any(|it| it.class.is_none() && it.name == name), "{name}");
    }
}

#[test]
fn the_french_describes_each_entry_and_no_other() {
    for entry in entries() {
        assert_ne!(description(entry, Lang::Fr), description(entry, Lang::En));
    }
    let french = include_str!("../../../www/text/reference.fr.toml");
    assert_eq!(french.lines().filter(|line| line.starts_with('"')).count(), entries().len());
}

#[test]
fn it_stands_beside_the_code_and_writes_calls_as_they_are_typed() {
    let words = said(&Window::open("?assignment=python").app);
    for call in
        ["view. send (body, to=None)", "distance (a, b)", "position. step (moves)", "view. food "]
    {
        assert!(words.contains(call), "{call}");
    }
    assert!(!words.contains("successors"));
}

#[test]
fn suggestions_follow_an_object_or_an_import() {
    let names = |starter, line| {
        Vec::from_iter(
            Reference::of(starter).suggestions(line, Lang::En).into_iter().map(|it| it.name),
        )
    };
    let offers = |starter, line, name: &str| names(starter, line).iter().any(|it| it == name);
    assert!(
        offers(Starter::Team, "    x = len(view.", "safe_moves")
            && offers(Starter::Team, "view.sa", "say")
    );
    assert!(
        offers(Starter::Team, "view.position.", "step")
            && !offers(Starter::Team, "view.position.", "say")
    );
    assert!(offers(Starter::Hex, "view.", "exits") && !offers(Starter::Hex, "view.", "head"));
    assert!(
        offers(Starter::Search, "problem.", "successors")
            && offers(Starter::Search, "vivarium.", "distance")
    );
    assert!(offers(Starter::Team, "from vivarium import Cell, di", "distance"));
    for line in
        ["view", "preview.", "x = 1.", "from math import ", "from vivarium import distance as d"]
    {
        assert_eq!(names(Starter::Team, line), [""; 0], "{line}");
    }
}
