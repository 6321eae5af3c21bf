use grader::Rng;

/// Une caisse où des valeurs manquent ou sont épuisées, et une somme qu'elle peut souvent rendre.
pub fn somme_et_caisse(rng: &mut Rng) -> (u32, Vec<(u32, u32)>) {
    let mut caisse = Vec::new();
    let mut somme = 0;
    for valeur in [200, 100, 50, 25, 20, 10, 5, 2, 1] {
        if rng.chance(0.7) {
            let stock: u32 = rng.range(0..=5);
            somme += valeur * rng.range(0..=stock);
            caisse.push((valeur, stock));
        }
    }
    (somme + rng.pick(&[0, 0, 1, 3]), caisse)
}
