use grader::Rng;

/// Des valeurs croissantes, et une cible qui en fait partie environ une fois sur deux.
pub fn valeurs_et_cible(rng: &mut Rng) -> (Vec<i32>, i32) {
    let valeurs: Vec<i32> = (-15..=15).filter(|_| rng.chance(0.5)).collect();
    (valeurs, rng.range(-16..=16))
}
