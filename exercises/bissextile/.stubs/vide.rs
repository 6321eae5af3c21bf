//! Les années bissextiles et la longueur des mois.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Indique si `annee` a un 29 février.
pub fn est_bissextile(annee: i32) -> bool {
    todo!()
}

/// Le nombre de jours du mois numéro `mois`, de 1 à 12, pendant `annee`.
pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{est_bissextile, jours_du_mois};

    #[test]
    fn test_les_annees_de_l_exemple() {
        assert!(!est_bissextile(2023));
        assert!(est_bissextile(2024));
        assert!(!est_bissextile(1900));
        assert!(est_bissextile(2000));
    }

    #[test]
    fn test_quelques_mois() {
        assert_eq!(jours_du_mois(1, 2023), 31);
        assert_eq!(jours_du_mois(4, 2023), 30);
        assert_eq!(jours_du_mois(2, 2023), 28);
        assert_eq!(jours_du_mois(2, 2024), 29);
    }
}
