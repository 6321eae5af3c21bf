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
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::calcul_score;

    #[test]
    fn test_l_exemple_de_l_enonce() {
        assert_eq!(calcul_score("GIRAFE", "+---#-"), 24);
        assert_eq!(calcul_score("GIRAFE", "------"), 10);
    }

    #[test]
    fn test_un_seul_bonus() {
        assert_eq!(calcul_score("KAYAK", "--+--"), 42);
        assert_eq!(calcul_score("INFORMATIQUE", "--@---------"), 69);
    }
}
