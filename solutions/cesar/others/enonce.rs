//! Un disque à chiffrer : une table associe l'alphabet à l'alphabet tourné.

use std::collections::HashMap;

fn disque(cle: u8) -> impl Iterator<Item = (char, char)> {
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
    traduire(message, disque(cle).collect())
}

pub fn dechiffrer(message: &str, cle: u8) -> String {
    traduire(
        message,
        disque(cle).map(|(clair, code)| (code, clair)).collect(),
    )
}
