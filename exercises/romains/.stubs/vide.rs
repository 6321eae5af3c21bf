//! Écrire et lire les nombres en chiffres romains.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Les symboles et les paires, par valeur décroissante.
const ECRITURES: [(&str, u32); 13] = [
    ("M", 1000),
    ("CM", 900),
    ("D", 500),
    ("CD", 400),
    ("C", 100),
    ("XC", 90),
    ("L", 50),
    ("XL", 40),
    ("X", 10),
    ("IX", 9),
    ("V", 5),
    ("IV", 4),
    ("I", 1),
];

/// La valeur d'un symbole isolé.
fn valeur_du_symbole(symbole: char) -> u32 {
    match symbole {
        'I' => 1,
        'V' => 5,
        'X' => 10,
        'L' => 50,
        'C' => 100,
        'D' => 500,
        'M' => 1000,
        _ => panic!("symbole inconnu : {symbole}"),
    }
}

/// L'écriture de `nombre` en chiffres romains.
pub fn en_romain(nombre: u32) -> String {
    todo!()
}

/// Le nombre qui s'écrit `romain`.
pub fn depuis_romain(romain: &str) -> u32 {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{depuis_romain, en_romain};

    #[test]
    fn test_ecrire_l_exemple() {
        assert_eq!(en_romain(16), "XVI");
        assert_eq!(en_romain(1947), "MCMXLVII");
    }

    #[test]
    fn test_lire_l_exemple() {
        assert_eq!(depuis_romain("XVI"), 16);
        assert_eq!(depuis_romain("MCMXLVII"), 1947);
    }
}
