use grader::Rng;

/// De 1 à 19 chiffres, parfois séparés par une espace.
pub fn numero(rng: &mut Rng) -> (String,) {
    let mut texte = rng.text("0123456789", 1);
    for _ in 0..rng.range(0..=18) {
        if rng.chance(0.2) {
            texte.push(' ');
        }
        texte += &rng.text("0123456789", 1);
    }
    (texte,)
}

/// Un numéro raccourci doit garder au moins un chiffre.
pub fn a_un_chiffre(numero: &str) -> bool {
    !numero.trim().is_empty()
}
