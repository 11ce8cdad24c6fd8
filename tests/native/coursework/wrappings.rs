//! Work inside ZIPs, Word files and HTML, as other programs write them.

use std::io::Cursor;

use vivarium::base::format::zip::{ReadError, entries};
use vivarium::received::{document_text, html_text};

use crate::common::class::zipped;
use crate::common::{Scratch, json_lines};

fn replaced(zip: &[u8], from: &str, to: &[u8]) -> Cursor<Vec<u8>> {
    Cursor::new(regex::bytes::Regex::new(from).unwrap().replace_all(zip, to).into_owned())
}

#[test]
fn a_name_is_read_as_windows_or_a_mac_wrote_it() {
    // Neither marks the name as UTF-8. Windows writes é as one byte of code page 437.
    for (stand_in, written) in [("ZoX", &b"Zo\x82"[..]), ("ZoXX", "Zoé".as_bytes())] {
        let zip = zipped([(format!("{stand_in}\\a.xml"), "")]);
        assert_eq!(entries(replaced(&zip, stand_in, written)).unwrap()[0].path, "Zoé/a.xml");
    }
}

#[test]
fn a_changed_byte_or_a_repeated_name_is_reported() {
    let zip = zipped([("first.py", "depth = 3"), ("other.py", "")]);
    let changed = entries(replaced(&zip, "depth = 3", b"depth = 4")).unwrap();
    assert_eq!((changed[0].read)(100), Err(ReadError::Damaged));
    assert_eq!(entries(replaced(&zip, "other", b"first")).err(), Some(ReadError::SamePaths));
}

#[test]
fn any_entity_is_decoded_and_a_links_settings_are_left_alone() {
    let html = "<p>&lt;a&#x3E;&nbsp;caf&eacute; &apos;&amp;lt;</p>?seed=1&lang=fr&part=eat&times=2";
    assert_eq!(html_text(html), "<a> café '&lt;\n?seed=1&lang=fr&part=eat&times=2");
}

#[test]
fn a_word_file_gives_its_text_without_what_was_deleted() {
    let xml = "<w:document xmlns:w='word'><w:p><w:r><w:t>&lt;Near</w:t></w:r>\
        <w:del><w:r><w:delText>by</w:delText></w:r></w:del><w:r><w:t>estFood/&#62;</w:t></w:r></w:p>\
        <w:p><w:hyperlink w:anchor='seed=1&amp;tick=2'><w:t>here</w:t></w:hyperlink></w:p></w:document>";
    assert_eq!(document_text(xml).unwrap(), "<NearestFood/>\nhere\n\nseed=1&tick=2");
    assert_eq!(document_text(&xml[..60]), Err(ReadError::Damaged));
}

#[test]
fn the_name_of_a_shipped_bot_is_not_a_program() {
    let folder = Scratch::new();
    let assignment = "title = 'Red'\n[[part]]\nname = 'red'\nhand_in = 'program'\n[[part.check]]\nname = 'Eats'\n\
        settings = 'side=player ticks=60'\nseeds = '1..2'\nmeasure = 'score'\nzero_at = 0\nfull_at = 1\npoints = 10";
    let hand_in = serde_json::json!({"assignment": "red", "parts": {"red": "expert"}}).to_string();
    let (assignment, hand_in) =
        (folder.write("red.toml", assignment), folder.write("ada.json", hand_in));
    let row = &json_lines(&format!("mark {hand_in} --assignment {assignment} --run-programs"))[0];
    assert_eq!(row["grade"], 0.0, "{row}");
    assert!(row["error"].as_str().unwrap().contains("NameError"), "{row}");
}
