use super::*;

#[test]
fn luck() {
    let mut app = figure("luck");
    app.advance(1.0);
    let results = &experiment(&app).results();
    let difference = results.rows()[1].score_difference.unwrap();
    let [low, high] = difference.interval.unwrap();
    let pairs = results.measurements[0].iter().zip(&results.measurements[1]);
    let differences = Vec::from_iter(
        pairs.map(|(off, on)| (on.score.unwrap() - off.score.unwrap()) as f64 / 1000.0),
    );
    assert_eq!(
        evaluate("luck", &format!("'%.1f %.1f' % interval({differences:?}, 2.262)")),
        format!("{low:.1} {high:.1}")
    );
    assert!(!difference.excludes_zero());
    says(
        "luck",
        &[&"95 100", &tenths(difference.mean), &tenths(low), &tenths(high), &high.floor()],
        "cannot tell",
    );
}

#[test]
fn cooperation() {
    let rows = measured(figure("cooperation"));
    assert!(gain(&rows[1]) > 0.0 && gain(&rows[2]) < 0.0);
    assert!(
        rows[1].score_difference.unwrap().interval.unwrap()[1]
            < rows[4].score_difference.unwrap().interval.unwrap()[0]
    );
    says(
        "cooperation",
        &[&tenths(gain(&rows[1])), &tenths(gain(&rows[2])), &tenths(gain(&rows[4]))],
        "same piece",
    );
}

#[test]
fn fresh_seeds() {
    let rows = measured(figure("fresh-seeds"));
    let best = (1..rows.len()).max_by(|&a, &b| gain(&rows[a]).total_cmp(&gain(&rows[b]))).unwrap();
    let again = measured(figure_with(
        "fresh-seeds",
        &format!("seeds=101..300&compare={};{}", rows[0].condition, rows[best].condition),
    ));
    says(
        "fresh-seeds",
        &[&rows[best].condition, &tenths(gain(&rows[best]))],
        if gain(&again[1]) <= 0.0 { "vanishes" } else { "stays" },
    );
}
