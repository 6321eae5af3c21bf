use grader::Rng;

/// Un texte bien parenthésé dont, une fois sur deux, un caractère est retiré, changé ou déplacé.
pub fn texte(rng: &mut Rng) -> (String,) {
    let mut texte: Vec<char> = Vec::new();
    let paires: usize = rng.range(1..=7);
    for _ in 0..paires {
        let place = rng.range(0..=texte.len());
        let morceau = rng.pick(&["()", "[]", "{}", "(x)", "[1]"]);
        texte.splice(place..place, morceau.chars());
    }
    if rng.case() % 2 == 1 {
        let place = rng.range(0..=texte.len() - 2);
        match rng.case() / 2 % 3 {
            0 => drop(texte.remove(place)),
            1 => texte[place] = rng.pick(&['(', ')', '[', ']', '{', '}']),
            _ => texte.swap(place, place + 1),
        }
    }
    (texte.into_iter().collect(),)
}
