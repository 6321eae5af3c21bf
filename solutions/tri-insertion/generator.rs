use grader::Rng;

/// Une main triée jusqu'à la carte à insérer.
pub fn main_et_indice(rng: &mut Rng) -> (Vec<i32>, usize) {
    let taille: usize = rng.range(1..=9);
    let mut cartes: Vec<i32> = (0..taille).map(|_| rng.range(-3..=9)).collect();
    let indice = rng.range(0..=taille - 1);
    cartes[..indice].sort();
    (cartes, indice)
}
