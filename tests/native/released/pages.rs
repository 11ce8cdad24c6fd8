//! The state, the checksum and the words of the page, at a spread of addresses, in both languages.

use vivarium::base::settings::Settings;
use vivarium::ui::{App, Host, Html};

use crate::common::page::{host, registry};

const INLINE: &[&str] =
    &["span", "b", "i", "small", "code", "option", "td", "th", "dd", "svg", "path"];

/// A line for each block. A control shows its value, and its label if it has no words.
fn write(node: &Html, text: &mut String) {
    let element = match node {
        Html::Text(words) => return text.extend([words, " "]),
        Html::Element(element) => element,
    };
    if !INLINE.contains(&element.tag) {
        text.push('\n');
    }
    for name in ["aria-label", "value"].into_iter().filter(|_| element.tag != "option") {
        text.extend(element.attribute(name).map(|value| format!("[{value}] ")));
    }
    if element.attribute("aria-pressed") == Some("true") {
        text.push_str("* ");
    }
    element.children.iter().for_each(|child| write(child, text));
}

fn shown_at(address: &str) -> String {
    let mut app = App::new(
        registry(),
        Host { address: "https://example.org/".into(), ..host() },
        Settings::from_query(address),
    );
    if address.contains("compare") {
        app.advance(1.0);
    }
    let mut text = format!("{} at {}", app.state(), app.readout().tick);
    text.extend(app.readout().checksum.map(|checksum| format!(", checksum {checksum}")));
    write(&app.view(), &mut text);
    let lines = text
        .lines()
        .map(|line| Vec::from_iter(line.split(' ').filter(|it| !it.is_empty())).join(" "));
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}

fn pages(addresses: &[&str]) -> String {
    let in_both = addresses
        .iter()
        .flat_map(|address| ["en", "fr"].map(|lang| format!("{address}&lang={lang}")));
    in_both.map(|address| format!("# ?{address}\n{}\n\n", shown_at(&address))).collect()
}

#[test]
fn snake() {
    insta::assert_snapshot!(pages(&[
        "seed=7",
        "seed=7&player=nearest&tick=360",
        "seed=5&tick=40&overlay=all&panels=scores,overlays",
        "seed=2&snakes=9&size=30&player=none&tick=30&panels=scores",
        "scene=figure-4.4&panels=caption,overlays",
        "scene=figure-4.2&agent=yellow&inspect=why&panels=inspector",
        "scene=figure-4.2&agent=blue&inspect=why&panels=inspector",
        "scene=figure-4.4&agent=green&inspect=why&panels=inspector",
        "scene=figure-4.4&agent=green&inspect=messages&loss=50&delay=2&seed=1&tick=3&panels=inspector",
        "scene=figure-4.5&agent=yellow&inspect=why&panels=inspector",
        "scene=figure-4.5&agent=blue&inspect=why&panels=inspector",
        "scene=figure-4.3&inspect=search&panels=inspector",
        "seed=3&tick=60&agent=green&inspect=tree&panels=inspector",
        "seed=3&tick=60&agent=red&inspect=why&panels=inspector",
        "seed=3&tick=20&team=steal&player=novice&inspect=why&panels=inspector",
        "seed=3&tick=20&team=block&player=nearest&inspect=why&panels=inspector",
        "seed=3&tick=16&team=expert&player=nearest&inspect=why&panels=inspector",
        "seed=3&tick=41&team=expert&player=nearest&agent=blue&inspect=messages&panels=inspector",
        "seed=3&tick=90&team=adaptive&player=nearest&inspect=why&panels=inspector",
        "seed=3&tick=90&team=adaptive&player=nearest&inspect=tree&panels=inspector",
    ]));
}

#[test]
fn hex() {
    insta::assert_snapshot!(pages(&[
        "game=hex",
        "level=chain&team=human&overlay=all&panels=scores,caption,overlays",
        "level=wall&tick=50&panels=scores",
        "level=fog&tick=1&overlay=scores&inspect=why&panels=overlays,inspector",
        "level=chain&agent=b&inspect=why&panels=scores,inspector",
        "level=chain&inspect=messages&panels=inspector",
        "level=one-way&team=expert&tick=3&inspect=tree&panels=inspector",
        "level=hidden-door&tick=4&inspect=why&panels=inspector",
        "level=maze&budget=50&inspect=why&panels=scores,inspector",
        "level=generated-3&tick=2&inspect=search&panels=inspector",
        "level=door&inspect=time&panels=inspector",
    ]));
}

#[test]
fn tools() {
    insta::assert_snapshot!(pages(&[
        "game=search",
        "board=swamp&algorithm=greedy&versus=weighted&grid=8&panels=scores,caption",
        "board=small&tick=3&inspect=search&panels=scores,inspector",
        "board=small&quiz&panels=scores",
        "experiment=strategies&panels=caption",
        "compare=team=nearest,ticks=40;team=richest,ticks=40&seeds=1..3&autoplay&panels=none",
        "edit=tree&team=nearest&panels=none",
        "edit=tree&game=hex&panels=none",
        "edit=level&level=helper&panels=none",
        "game=lessons",
        "lesson=astar&panels=none",
    ]));
}

#[test]
fn refusals() {
    insta::assert_snapshot!(pages(&[
        "game=chess",
        "size=0",
        "speed=900",
        "overlay=nope",
        "agent=purple",
        "edit=level&game=snake",
        "level=nope",
        r#"level={"rows":3}"#,
        r#"level={"rows":1,"cols":2,"vision":1,"max_turns":9,"agents":[0],"goals":[7]}"#,
        r#"level={"rows":1,"cols":2,"vision":1,"max_turns":9,"agents":[0],"goals":[]}"#,
        "tree=<root><BehaviorTree><Isolat/></BehaviorTree></root>",
        "tree=<root><BehaviorTree><GangUp ticks='0'/></BehaviorTree></root>",
        "replay=z.AAAA",
        "board=../.",
        "experiment=teams&seeds=9..1",
        "lesson=nope",
    ]));
}
