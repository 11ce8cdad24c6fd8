//! Means and rates with their 95% intervals, by arithmetic on which every target agrees.

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// Fewer samples than this say too little about their own spread to rule luck out.
pub const FEWEST_SAMPLES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// The 95% confidence interval.
    /// It is `None` for an exact figure, and for the mean of a few values that are all equal.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    /// Estimates a mean, with Student's t interval. Returns `None` if there are no values.
    pub fn of_mean(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance =
            values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
        let freedom = values.len().checked_sub(1)?;
        // A few values that happen to be equal would give an interval of no width.
        let has_spread = values.iter().any(|&value| value != values[0]);
        let reach = (has_spread || values.len() >= FEWEST_SAMPLES)
            .then(|| student(freedom) * (variance / count).sqrt());
        Some(Self { mean, interval: reach.map(|reach| [mean - reach, mean + reach]) })
    }

    /// Estimates a rate from values that are each 0 or 1. It uses Wilson's interval, which stays
    /// accurate for rates near 0 and 1.
    pub fn of_rate(values: &[f64]) -> Option<Self> {
        let (count, rate) = (values.len() as f64, Self::of_mean(values)?.mean);
        let spread = Z * Z / count;
        let middle = (rate + spread / 2.0) / (1.0 + spread);
        let reach = (spread * (rate * (1.0 - rate) + spread / 4.0)).sqrt() / (1.0 + spread);
        Some(Self {
            mean: rate,
            interval: Some([(middle - reach).max(0.0), (middle + reach).min(1.0)]),
        })
    }

    /// The difference between two rates on the same seeds, with Newcombe's interval (1998, method 10).
    /// Student's can leave −1..1, and has no width when the two always agree.
    pub fn of_paired_rates(pairs: &[(f64, f64)]) -> Option<Self> {
        let (firsts, seconds): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
        let (first, second) = (Self::of_rate(&firsts)?, Self::of_rate(&seconds)?);
        let ([first_low, first_high], [second_low, second_high]) =
            (first.interval?, second.interval?);
        let (p, q, count) = (first.mean, second.mean, pairs.len() as f64);
        let covariance = pairs.iter().map(|(a, b)| a * b).sum::<f64>() / count - p * q;
        let covariance =
            if covariance > 0.0 { (covariance - 0.5 / count).max(0.0) } else { covariance };
        let spread = (p * (1.0 - p) * q * (1.0 - q)).sqrt();
        let correlation = if spread > 0.0 { covariance / spread } else { 0.0 };
        let reach = |a: f64, b: f64| (a * a - 2.0 * correlation * a * b + b * b).max(0.0).sqrt();
        let interval = [
            p - q - reach(p - first_low, second_high - q),
            p - q + reach(first_high - p, q - second_low),
        ];
        Some(Self { mean: p - q, interval: Some(interval) })
    }

    /// Removes the interval, for a figure that does not depend on chance.
    pub fn exact(self) -> Self {
        Self { interval: None, ..self }
    }

    pub fn excludes_zero(self) -> bool {
        self.interval.is_some_and(|[low, high]| low > 0.0 || high < 0.0)
    }
}

/// Student's 97.5th percentile: a table, then Fisher's series, which is right to three places.
fn student(freedom: usize) -> f64 {
    const TABLE: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    let inverse = 1.0 / freedom as f64;
    TABLE
        .get(freedom - 1)
        .copied()
        .unwrap_or(Z + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Option<Estimate>) -> [i64; 2] {
        estimate.unwrap().interval.unwrap().map(|end| (end * 1000.0).round() as i64)
    }

    #[test]
    fn student_agrees_with_printed_tables() {
        for (freedom, printed) in [(10, 2.228), (20, 2.086), (30, 2.042), (120, 1.980)] {
            assert!((student(freedom) - printed).abs() < 0.0006, "{freedom}");
        }
    }

    #[test]
    fn a_mean_has_students_interval() {
        assert_eq!(rounded(Estimate::of_mean(&[1.0, 2.0, 3.0, 4.0, 5.0])), [1037, 4963]);
        assert_eq!(Estimate::of_mean(&[7.0]), Some(Estimate { mean: 7.0, interval: None }));
        assert_eq!(Estimate::of_mean(&[]), None);
        assert_eq!(Estimate::of_mean(&[7.0; 2]).unwrap().interval, None);
        assert_eq!(Estimate::of_mean(&[7.0; FEWEST_SAMPLES]).unwrap().interval, Some([7.0; 2]));
    }

    #[test]
    fn paired_rates_have_newcombes_interval() {
        let paired = |counts: [usize; 4]| {
            let kinds = [(1.0, 1.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.0)].into_iter().zip(counts);
            rounded(Estimate::of_paired_rates(&Vec::from_iter(
                kinds.flat_map(|(pair, count)| vec![pair; count]),
            )))
        };
        // These figures come from the table in Newcombe's paper.
        assert_eq!(paired([36, 12, 2, 0]), [57, 340]);
        assert_eq!(paired([20, 12, 2, 16]), [56, 329]);
        assert_eq!(paired([10, 0, 0, 0]), [-278, 278]);
        assert!(paired([0, 0, 4, 1])[0] >= -1000);
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        let rate =
            |wins, all| Estimate::of_rate(&Vec::from_iter((0..all).map(|it| f64::from(it < wins))));
        assert_eq!(rounded(rate(81, 263)), [255, 366]);
        assert_eq!(rounded(rate(0, 20)), [0, 161]);
    }
}
