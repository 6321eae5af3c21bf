//! Les années bissextiles et la longueur des mois.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Indique si `annee` a un 29 février.
pub fn est_bissextile(annee: i32) -> bool {
    let multiple_de_4: bool = annee % 4 == 0;
    let multiple_de_100: bool = todo!("trou 1 : annee est un multiple de 100");
    let multiple_de_400: bool = todo!("trou 2 : annee est un multiple de 400");
    todo!("trou 3 : la règle, à partir de ces trois booléens")
}

/// Le nombre de jours du mois numéro `mois`, de 1 à 12, pendant `annee`.
pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    let fevrier: u32 = todo!("trou 4 : le nombre de jours de février cette année-là");
    match mois {
        2 => fevrier,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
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
