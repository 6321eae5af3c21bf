//! Sans calcul sur les codes : deux alphabets superposés, dont l'un a tourné.

use std::collections::HashMap;

fn correspondances(cle: u8) -> impl Iterator<Item = (char, char)> {
    ['a'..='z', 'A'..='Z']
        .into_iter()
        .flat_map(move |alphabet| alphabet.clone().zip(alphabet.cycle().skip(cle.into())))
}

fn traduire(message: &str, table: HashMap<char, char>) -> String {
    message
        .chars()
        .map(|c| *table.get(&c).unwrap_or(&c))
        .collect()
}

pub fn chiffrer(message: &str, cle: u8) -> String {
    traduire(message, correspondances(cle).collect())
}

pub fn dechiffrer(message: &str, cle: u8) -> String {
    traduire(message, correspondances(cle).map(|(a, b)| (b, a)).collect())
}
