use super::*;

#[test]
fn case_and_spaces_do_not_matter() {
    let typed = Settings::from_query(
        "?TEAM=+Gang-Up+&overlay=Paths;%20blocked&loss=20%25&speed=0,5x&autoplay&seed=",
    );
    assert_eq!(typed.choice_among("team", &["block", "gang-up"]), Ok(Some("gang-up")));
    assert_eq!(
        typed.list_among("overlay", &["blocked", "paths", "search"]),
        Ok(Some(vec!["blocked", "paths"]))
    );
    assert_eq!(typed.percent("loss"), Ok(Some(20)));
    assert_eq!(typed.decimal("speed", 0.0..=1.0), Ok(Some(0.5)));
    assert_eq!((typed.flag("autoplay"), typed.flag("quiz")), (Ok(true), Ok(false)));
    assert_eq!(typed.whole("seed", 0..=9), Ok(None));
}

#[test]
fn a_decimal_is_read_as_people_type_it() {
    let speed = |text| Settings::default().with("speed", text).decimal("speed", 0.05..=100.0);
    assert_eq!(["2.", ".5", "2,5 ×"].map(speed), [2.0, 0.5, 2.5].map(|it| Ok(Some(it))));
    for text in ["NaN", "inf", "0", "fast"] {
        assert_eq!(speed(text).unwrap_err().allowed, Allowed::Decimal(0.05..=100.0));
    }
}

#[test]
fn a_query_survives_writing() {
    let query = "seed=3&overlay=blocked,paths&agent=a%26b";
    assert_eq!(Settings::from_query(query).to_query(), query);
}

#[test]
fn a_file_travels_packed_in_the_fragment() {
    let link = Settings::default().with("seed", 3).with_file("tree", "\n<root/>\n").to_link();
    assert!(link.starts_with("#seed=3&tree=z."), "{link}");
    assert_eq!(Settings::from_query(&link).file("tree").unwrap().unwrap(), "\n<root/>\n");
}
