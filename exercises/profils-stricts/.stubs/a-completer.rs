//! Contrôler les valeurs des profils dans le journal du portique.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::collections::HashMap;

/// Les clés que tout profil doit contenir.
const CLES_OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

/// Les couleurs d'yeux admises.
const YEUX: [&str; 7] = ["amb", "blu", "brn", "gry", "grn", "hzl", "oth"];

/// Indique si `texte` est un entier de `min` à `max`.
fn entier_entre(texte: &str, min: u32, max: u32) -> bool {
    todo!("trou 1 : le texte est un entier, et il respecte les bornes")
}

/// Indique si `valeur` est une année bien écrite, de `min` à `max`.
fn annee_valide(valeur: &str, min: u32, max: u32) -> bool {
    todo!("trou 2 : une année bien écrite, entre les bornes")
}

/// Indique si `valeur` est une taille admise.
fn taille_valide(valeur: &str) -> bool {
    todo!("trou 3 : des bornes qui changent selon cm ou in")
}

/// Indique si `valeur` est une couleur de cheveux admise.
fn cheveux_valides(valeur: &str) -> bool {
    let Some(code) = valeur.strip_prefix('#') else {
        return false;
    };
    todo!("trou 4 : le code qui suit le dièse est bien formé")
}

/// Indique si `valeur` est un numéro de badge.
fn badge_valide(valeur: &str) -> bool {
    todo!("trou 5 : le numéro est bien formé")
}

/// Indique si `valeur` convient à la clé `cle`.
pub fn champ_valide(cle: &str, valeur: &str) -> bool {
    match cle {
        "byr" => annee_valide(valeur, 1920, 2002),
        "iyr" => annee_valide(valeur, 2010, 2020),
        "eyr" => annee_valide(valeur, 2020, 2030),
        "hgt" => taille_valide(valeur),
        "hcl" => cheveux_valides(valeur),
        "ecl" => YEUX.contains(&valeur),
        "pid" => badge_valide(valeur),
        _ => true,
    }
}

/// Indique si `profil` est complet et ne contient que des valeurs valides.
pub fn profil_valide(profil: &str) -> bool {
    let champs: HashMap<&str, &str> = profil
        .split_whitespace()
        .filter_map(|champ| champ.split_once(':'))
        .collect();
    todo!("trou 6 : chaque clé obligatoire est présente, avec une valeur valide")
}

/// Le nombre de profils valides dans `journal`.
pub fn compter_profils_valides(journal: &str) -> usize {
    let texte: String = todo!("trou 7 : unifier les sauts de ligne");
    texte.split("\n\n").filter(|p| profil_valide(p)).count()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{champ_valide, compter_profils_valides, profil_valide};

    #[test]
    fn test_quelques_champs() {
        assert!(champ_valide("byr", "2002"));
        assert!(!champ_valide("byr", "1492"));
        assert!(champ_valide("hgt", "171cm"));
        assert!(!champ_valide("hgt", "171in"));
        assert!(champ_valide("hcl", "#5a3c1e"));
        assert!(!champ_valide("hcl", "5a3c1e"));
        assert!(champ_valide("ecl", "grn"));
        assert!(!champ_valide("ecl", "vert"));
        assert!(champ_valide("pid", "004118273"));
        assert!(!champ_valide("pid", "4118273"));
    }

    #[test]
    fn test_les_profils_de_l_exemple() {
        assert!(profil_valide(
            "pid:004118273 byr:2002 hgt:171cm ecl:grn\ncid:12 iyr:2018 hcl:#5a3c1e eyr:2027"
        ));
        assert!(!profil_valide(
            "byr:2001 ecl:blu iyr:2019 hgt:171in\neyr:2024 pid:031557902 hcl:#d8b56a"
        ));
        assert!(!profil_valide(
            "hgt:68in eyr:2029 iyr:2016 ecl:brn\nhcl:#1c1c1c pid:778402615"
        ));
    }

    #[test]
    fn test_le_journal_de_l_exemple() {
        assert_eq!(
            compter_profils_valides(
                "pid:004118273 byr:2002 hgt:171cm ecl:grn\ncid:12 iyr:2018 hcl:#5a3c1e eyr:2027\n\nbyr:2001 ecl:blu iyr:2019 hgt:171in\neyr:2024 pid:031557902 hcl:#d8b56a\n\nhgt:68in eyr:2029 iyr:2016 ecl:brn\nhcl:#1c1c1c pid:778402615\n"
            ),
            1
        );
        assert_eq!(
            compter_profils_valides(
                "byr:2001 ecl:blu iyr:2019 hgt:171in\neyr:2024 pid:031557902 hcl:#d8b56a\n\nhgt:68in eyr:2029 iyr:2016 ecl:brn\nhcl:#1c1c1c pid:778402615"
            ),
            0
        );
    }
}
