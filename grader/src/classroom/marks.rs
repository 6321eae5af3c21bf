//! From points to a mark, in whole numbers, so that a half is exactly a half.

use super::{decimal::Decimal, results::Assignment};

/// scale × Σ(weight × points / max_points) / Σ weight − penalty, rounded half up, once.
///
/// `None` if the sum has no denominator that fits, whatever the points are.
pub fn mark(assignment: &Assignment, points: &[u32], penalty: Decimal) -> Option<Decimal> {
    let units = |number: Decimal| u128::from(number.units());
    let (scale, step) = (units(assignment.scale), units(assignment.rounding));
    let weights: u128 = assignment.exercises.iter().map(|exercise| units(exercise.weight)).sum();
    let maxima = || assignment.exercises.iter().map(|exercise| u128::from(exercise.max_points.max(1)));
    let common = maxima().try_fold(1, |common: u128, max| common.checked_mul(max / gcd(common, max)))?;
    common.checked_mul(assignment.exercises.len() as u128)?;

    // The rest is whole numbers, so the whole part of 2 × scale × Σ(…) decides the rounding.
    let (mut whole, mut remainders) = (0, 0);
    for ((exercise, max), points) in assignment.exercises.iter().zip(maxima()).zip(points) {
        let share = 2 * scale * units(exercise.weight) * u128::from(*points);
        whole += share / max;
        remainders += share % max * (common / max);
    }
    let doubled = (whole + remainders / common).saturating_sub(2 * units(penalty) * weights);
    let steps = (doubled + step * weights).checked_div(2 * step * weights)?;
    Some(Decimal::from_units((steps * step).min(scale) as u64))
}

/// A mark out of `scale`, as one out of `top`.
pub fn rescaled(mark: Decimal, scale: Decimal, top: Decimal) -> Decimal {
    let [mark, scale, top] = [mark, scale, top].map(|number| u128::from(number.units()));
    Decimal::from_units(((2 * mark * top + scale) / (2 * scale).max(1)) as u64)
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::results::Assigned;

    /// Each exercise is its weight, its points and its maximum.
    fn marked(scale: &str, rounding: &str, penalty: &str, exercises: &[(&str, u32, u32)]) -> String {
        let assigned = |(weight, _, max): &(&str, u32, u32)| Assigned {
            name: String::new(),
            title: "".into(),
            weight: weight.parse().unwrap(),
            max_points: *max,
            stubs: Vec::new(),
        };
        let (scale, rounding) = (scale.parse().unwrap(), rounding.parse().unwrap());
        let assignment =
            Assignment { scale, rounding, seed: 1, exercises: exercises.iter().map(assigned).collect() };
        let points: Vec<u32> = exercises.iter().map(|exercise| exercise.1).collect();
        mark(&assignment, &points, penalty.parse().unwrap()).unwrap().to_string()
    }

    #[test]
    fn a_half_goes_up_where_a_float_would_go_down() {
        assert_eq!(marked("20", "0.01", "0", &[("1", 107, 800)]), "2.68");
        assert_eq!(marked("1", "0.01", "0", &[("1", 201, 200 * 40)]), "0.03");
        assert_eq!(marked("1", "1", "0", &[("1", 1, 3), ("1", 2, 3)]), "1");
        assert_eq!(marked("20", "0.5", "0", &[("0.1", 1, 8), ("0.3", 1, 24)]), "1.5");
    }

    #[test]
    fn rounding_happens_once_and_within_the_scale() {
        assert_eq!(marked("20", "0.01", "0", &[("1", 1, 3), ("1", 1, 3), ("1", 1, 3)]), "6.67");
        assert_eq!(marked("20", "1", "0.4", &[("1", 73, 100)]), "14");
        assert_eq!(marked("20", "0.01", "5", &[("1", 1, 10)]), "0");
        assert_eq!(marked("20", "3", "0", &[("1", 1, 1)]), "20");
        assert_eq!(marked("100", "0.01", "0", &[("3", 4, 4), ("1", 0, 9), ("0", 0, 7)]), "75");
    }

    #[test]
    fn the_largest_numbers_do_not_overflow() {
        let maxima = [1009, 1013, 1019, 1021, 1031, 1033, 1039, 1049, u32::MAX];
        assert_eq!(marked("100000", "0.00001", "0", &maxima.map(|max| ("100000", max, max))), "100000");
    }
}
