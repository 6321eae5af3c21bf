//! Sans table ni variable modifiable : des `match`, une somme et des puissances.

fn valeur(lettre: u8) -> u32 {
    match lettre {
        b'D' | b'G' | b'M' => 2,
        b'B' | b'C' | b'P' => 3,
        b'F' | b'H' | b'V' => 4,
        b'J' | b'Q' => 8,
        b'K' | b'W'..=b'Z' => 10,
        _ => 1,
    }
}

pub fn calcul_score(mot: &str, masque: &str) -> u32 {
    let lettres: u32 = std::iter::zip(mot.bytes(), masque.bytes())
        .map(|(lettre, case)| match case {
            b'+' => 2 * valeur(lettre),
            b'*' => 3 * valeur(lettre),
            _ => valeur(lettre),
        })
        .sum();
    let nombre = |symbole| masque.matches(symbole).count() as u32;
    lettres * 2u32.pow(nombre('#')) * 3u32.pow(nombre('@'))
}
