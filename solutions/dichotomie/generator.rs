use grader::Rng;

/// Increasing values, and a target that is one of them about half the time.
pub fn valeurs_et_cible(rng: &mut Rng) -> (Vec<i32>, i32) {
    let valeurs: Vec<i32> = (-15..=15).filter(|_| rng.chance(0.5)).collect();
    (valeurs, rng.range(-16..=16))
}
