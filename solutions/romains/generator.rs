use grader::Rng;

/// Un nombre de 1 à 3999 en chiffres romains, écrit chiffre décimal par chiffre décimal.
pub fn romain(rng: &mut Rng) -> (String,) {
    const MOTIFS: [&str; 10] = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"];
    let nombre: usize = rng.range(1..=3999);
    let mut texte = "M".repeat(nombre / 1000);
    for (unite, [a, b, c]) in [
        (100, ["C", "D", "M"]),
        (10, ["X", "L", "C"]),
        (1, ["I", "V", "X"]),
    ] {
        texte += &MOTIFS[nombre / unite % 10]
            .replace('a', a)
            .replace('b', b)
            .replace('c', c);
    }
    (texte,)
}

/// Une écriture raccourcie doit rester correcte.
pub fn est_correct(romain: &str) -> bool {
    let nombre = super::depuis_romain(romain);
    (1..=3999).contains(&nombre) && super::en_romain(nombre) == romain
}
