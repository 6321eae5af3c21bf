//! Repérer les profils complets dans le journal du portique.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::collections::HashSet;

/// Les clés que tout profil doit contenir.
const CLES_OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

/// Indique si `profil` contient toutes les clés obligatoires.
pub fn profil_valide(profil: &str) -> bool {
    todo!()
}

/// Le nombre de profils valides dans `journal`.
pub fn compter_profils_valides(journal: &str) -> usize {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{compter_profils_valides, profil_valide};

    #[test]
    fn test_les_quatre_profils_de_l_exemple() {
        assert!(profil_valide(
            "pid:604118273 byr:1998 hgt:171cm ecl:grn\ncid:12 iyr:2018 hcl:#5a3c1e eyr:2027"
        ));
        assert!(!profil_valide(
            "byr:2001 ecl:blu iyr:2019 cid:7\neyr:2024 pid:031557902 hcl:#d8b56a"
        ));
        assert!(profil_valide(
            "hgt:68in eyr:2029\niyr:2016 ecl:brn\nhcl:#1c1c1c pid:778402615 byr:1987"
        ));
        assert!(!profil_valide(
            "ecl:hzl hgt:183cm pid:250936481\niyr:2020 hcl:#8b4513 eyr:2025"
        ));
    }

    #[test]
    fn test_le_journal_de_l_exemple() {
        assert_eq!(
            compter_profils_valides(
                "pid:604118273 byr:1998 hgt:171cm ecl:grn\ncid:12 iyr:2018 hcl:#5a3c1e eyr:2027\n\nbyr:2001 ecl:blu iyr:2019 cid:7\neyr:2024 pid:031557902 hcl:#d8b56a\n\nhgt:68in eyr:2029\niyr:2016 ecl:brn\nhcl:#1c1c1c pid:778402615 byr:1987\n\necl:hzl hgt:183cm pid:250936481\niyr:2020 hcl:#8b4513 eyr:2025\n"
            ),
            2
        );
        assert_eq!(
            compter_profils_valides(
                "pid:604118273 byr:1998 hgt:171cm ecl:grn\ncid:12 iyr:2018 hcl:#5a3c1e eyr:2027\n\nbyr:2001 ecl:blu iyr:2019 cid:7\neyr:2024 pid:031557902 hcl:#d8b56a\n"
            ),
            1
        );
    }
}
