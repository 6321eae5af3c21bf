use grader::Rng;

/// Tour à tour une année quelconque, puis un multiple de 4, de 100 et de 400.
pub fn annee(rng: &mut Rng) -> (i32,) {
    let pas: i32 = [1, 4, 100, 400][rng.case() as usize % 4];
    (pas * rng.range(1600 / pas..=9999 / pas),)
}
