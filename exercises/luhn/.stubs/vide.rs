//! La formule de Luhn, qui repère les fautes de frappe dans un numéro.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// La somme de Luhn de `numero`, dont les espaces sont ignorées.
pub fn somme_de_luhn(numero: &str) -> u32 {
    todo!()
}

/// Indique si `numero` respecte la formule de Luhn.
pub fn est_valide(numero: &str) -> bool {
    todo!()
}

/// Le chiffre à écrire à droite de `debut` pour obtenir un numéro valide.
pub fn cle_de_luhn(debut: &str) -> u32 {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{cle_de_luhn, est_valide, somme_de_luhn};

    #[test]
    fn test_sommes_de_l_exemple() {
        assert_eq!(somme_de_luhn("47219"), 22);
        assert_eq!(somme_de_luhn("472 19"), 22);
        assert_eq!(somme_de_luhn("472 17"), 20);
    }

    #[test]
    fn test_validite_de_l_exemple() {
        assert!(!est_valide("472 19"));
        assert!(est_valide("472 17"));
    }

    #[test]
    fn test_cle_de_l_exemple() {
        assert_eq!(cle_de_luhn("472 1"), 7);
        assert_eq!(cle_de_luhn("12"), 5);
    }
}
