//! The random numbers of generators. A seed must give the same cases in every release, since
//! results record it: never change what these functions return.

use std::ops::RangeInclusive;

/// SplitMix64.
#[derive(Debug, Clone)]
pub struct Rng {
    state: u64,
    case: usize,
}

impl Rng {
    pub fn new(seed: u64, case: usize) -> Self {
        let mut rng = Self { state: seed, case };
        rng.state = rng.bits() ^ case as u64;
        rng.state = rng.bits();
        rng
    }

    /// The number of the case being generated, from 0.
    pub fn case(&self) -> usize {
        self.case
    }

    /// An integer, bounds included.
    pub fn range<T: TryFrom<i128> + TryInto<i128>>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = range.into_inner();
        let (Ok(low), Ok(high)) = (low.try_into(), high.try_into()) else {
            panic!("the bounds exceed 64 bits")
        };
        assert!(low <= high, "the range {low}..={high} is empty");
        let offset = (u128::from(self.bits()) * (low.abs_diff(high) + 1)) >> 64;
        T::try_from(low + offset as i128).ok().expect("between two values of the type")
    }

    /// A number from `low` up to `high`.
    pub fn float(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.bits() >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.float(0.0, 1.0) < probability
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.range(1..=choices.len()) - 1].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0..=last));
        }
    }

    pub fn text(&mut self, alphabet: &str, length: usize) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&alphabet)).collect()
    }

    fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
}
