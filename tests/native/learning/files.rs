//! The text of a world, and `vivarium mdp`.

use proptest::prelude::*;
use vivarium::ai::learning::GridWorld;
use vivarium::base::language::Lang;
use vivarium::base::settings::Settings;
use vivarium::tools::lab::mdp::{SHIPPED, read_world, world_settings};

use super::oracle::Sample;
use crate::common::{Scratch, json, printed, refusal, vivarium};

const FIXTURE: &str = "tests/fixtures/v1-learning/world.txt";

#[test]
fn three_sweeps_print_exactly_the_documented_json() {
    assert_eq!(
        printed("mdp www/worlds/book.txt --algorithm value-iteration --sweeps 3 --json").trim(),
        r#"{"values":[[0.0,0.5184,0.7848,1.0],[0.0,null,0.4284,-1.0],[0.0,0.0,0.0,0.0]],"policy":[["right","right","right",null],["up",null,"up",null],["up","up","up","down"]]}"#
    );
    let learnt =
        json("mdp cliff --algorithm sarsa --episodes 7 --alpha 0.2 --epsilon 0.3 --seed 4");
    assert_eq!(
        (learnt["returns"].as_array().unwrap().len(), &learnt["values"][3][1]),
        (7, &().into())
    );
}

#[test]
fn a_stored_world_keeps_its_values() {
    // The agent steps right onto an exit that pays 4, or slips off the cliff, or stays where it is.
    let value = json(&format!("mdp {FIXTURE}"))["values"][0][0].as_f64().unwrap();
    assert!((value - (0.8 * 4.0 - 0.1 * 1.0 - 0.1 * 9.0) / (1.0 - 0.2 * 0.5)).abs() < 1e-8);
}

#[test]
fn a_world_reads_the_same_however_it_was_typed() {
    let clean =
        GridWorld::read("discount 0.9\nnoise 0.5\nstep -0.5\npaid arriving\n. # +1.5\nS C -1")
            .unwrap();
    for text in [
        "\u{feff}Discount: 0.9\r\nNOISE = 1/2\r\n\r\nstep −0,5\r\nPaid Arriving\r\n\r\n.\t#\t1,5\r\n s\tc\t-1 \r\n\r\n",
        "paid,arriving,\nnoise,0.5,\nstep,-0.5,\n.,#,+1.5\nS,C,-1",
        "., #, +1.5\rS; C; -1\rnoise;0,5\rstep -.5\rpaid arriving",
    ] {
        assert_eq!(GridWorld::read(text).as_ref(), Ok(&clean), "{text}");
    }
    assert_eq!(GridWorld::read("S.#\n.c."), GridWorld::read("S . #\n. C ."));
}

#[test]
fn a_bad_world_is_refused_with_its_line_and_its_cause() {
    let folder = Scratch::new();
    for (text, words) in [
        ("", "has no cells"),
        (". +1", "no start"),
        ("S S", "second S"),
        ("S . +1\n\n. .", "line 3: the number of cells in this row is 2"),
        ("S..+1", "with a space between the cells"),
        ("S x", "“x” is not a cell"),
        ("S nan", "“nan” is not a cell"),
        ("S 1e9", "is not a cell"),
        ("gamma 0.9\nS", "“gamma” is not a rule"),
        ("noise 20\nS", "noise: “20”"),
        ("noise 0\nnoise 1\nS", "line 2: noise is given twice"),
        ("paid later\nS", "leaving or arriving"),
        (&format!("S{}", " .".repeat(400)), "at most 400 cells"),
        (&". ".repeat(3_000_000), "at most 400 cells"),
    ] {
        let message = refusal(&format!("mdp {}", folder.write("w.txt", text)));
        assert!(
            message.to_lowercase().contains(&words.to_lowercase()) && message.contains("w.txt"),
            "{message}"
        );
    }
    assert!(refusal("mdp book --episodes 5").contains("no effect on value-iteration"));
    assert!(refusal("mdp book --noise 2").starts_with("error: --noise"));
    assert!(refusal("mdp clif").contains("frozen-lake"));
}

#[test]
fn values_that_never_settle_are_printed_only_for_a_given_number_of_sweeps() {
    let output = vivarium("mdp book --discount 1 --reward 1 --json");
    assert!(output.status.code() == Some(1) && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("have not settled"));
    assert_eq!(
        json("mdp book --discount 1 --reward 1 --noise 0 --sweeps 5000")["values"][2][0],
        5000.0
    );
}

#[test]
fn a_world_comes_back_from_its_text_and_from_its_link() {
    let samples = (0..50).map(|seed| Sample::new(seed).text());
    for text in samples.chain(SHIPPED.map(|it| it.1.into())) {
        let world = GridWorld::read(&text).unwrap();
        assert_eq!(GridWorld::read(&world.write()).as_ref(), Ok(&world));
        assert_eq!(read_world(&Settings::from_query(&world_settings(&world).to_link())), Ok(world));
    }
    let link = format!(
        "https://example.org/{}",
        Settings::default().with_file("world", &Sample::new(1).text()).to_link()
    );
    let folder = Scratch::new();
    let file = folder.write("w.txt", Sample::new(1).text());
    assert_eq!(json(&format!("mdp {link}")), json(&format!("mdp {file}")));
}

proptest! {
    #[test]
    fn no_text_makes_the_reader_panic(text in r"((step|noise|paid|S|C|#|\.|-?[0-9]|é|,|;|/| |\t|\n){0,40})") {
        match GridWorld::read(&text) {
            Ok(world) => prop_assert_eq!(GridWorld::read(&world.write()), Ok(world)),
            Err(fault) => prop_assert!(!Lang::Fr.say(&fault).is_empty()),
        }
    }
}
