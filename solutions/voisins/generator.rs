use grader::Rng;

type Point = (i32, i32);

/// Une petite grille, pour que les égalités d'écarts et de voix soient fréquentes.
pub fn herbier_fleur_et_k(rng: &mut Rng) -> (Vec<(Point, char)>, Point, usize) {
    let taille: usize = rng.range(0..=10);
    let herbier = (0..taille)
        .map(|_| (point(rng), rng.pick(&['A', 'B', 'C'])))
        .collect();
    (herbier, point(rng), rng.range(1..=7))
}

fn point(rng: &mut Rng) -> Point {
    (rng.range(0..=6), rng.range(0..=6))
}
