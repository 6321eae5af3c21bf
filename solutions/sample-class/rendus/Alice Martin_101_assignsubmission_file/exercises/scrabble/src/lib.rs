//! Le score d'un mot au Scrabble.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Les lettres, regroupées par valeur.
const VALEURS: [(&str, u32); 6] = [
    ("AEILNORSTU", 1),
    ("DGM", 2),
    ("BCP", 3),
    ("FHV", 4),
    ("JQ", 8),
    ("KWXYZ", 10),
];

/// Les symboles qui multiplient la valeur d'une lettre.
const BONUS_LETTRE: [(&str, u32); 2] = [("+", 2), ("*", 3)];

/// Les symboles qui multiplient le score du mot.
const BONUS_MOT: [(&str, u32); 2] = [("#", 2), ("@", 3)];

/// Le nombre que `table` associe à `caractere`, ou `None` s'il n'y figure pas.
fn chercher(table: &[(&str, u32)], caractere: char) -> Option<u32> {
    for &(caracteres, nombre) in table {
        if caracteres.contains(caractere) {
            return Some(nombre);
        }
    }
    None
}

/// La valeur d'une lettre majuscule, sans bonus.
fn valeur(lettre: char) -> u32 {
    chercher(&VALEURS, lettre).expect("une lettre de A à Z")
}

/// Le score de `mot`, posé sur les cases que décrit `masque`.
pub fn calcul_score(mot: &str, masque: &str) -> u32 {
    let mut score: u32 = 0;
    let mut multiplicateur_total: u32 = 1;
    for (lettre, symbole_bonus) in mot.chars().zip(masque.chars()) {
        let mut points_lettre: u32 = valeur(lettre);
        if let Some(bonus) = chercher(&BONUS_LETTRE, symbole_bonus) {
            points_lettre *= bonus;
        }
        let table: &[(&str, u32)] = &BONUS_MOT;
        if let Some(bonus) = chercher(table, symbole_bonus) {
            multiplicateur_total *= bonus;
        }
        score += points_lettre;
    }
    score * multiplicateur_total
}
