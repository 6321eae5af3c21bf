//! Repérer les profils complets dans le journal du portique.

use std::collections::HashSet;

/// Les clés que tout profil doit contenir.
const CLES_OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

/// Indique si `profil` contient toutes les clés obligatoires.
pub fn profil_valide(profil: &str) -> bool {
    let champs: Vec<&str> = /*[ les champs du profil */ profil.split_whitespace().collect() /*]*/;
    let mut cles: HashSet<&str> = HashSet::new();
    for champ in champs {
        let morceaux: Option<(&str, &str)> = /*[ la clé et la valeur */ champ.split_once(':') /*]*/;
        if let Some((cle, _valeur)) = morceaux {
            cles.insert(cle);
        }
    }
    /*[ aucune clé obligatoire ne manque */
    CLES_OBLIGATOIRES.iter().all(|cle| cles.contains(cle)) /*]*/
}

/// Le nombre de profils valides dans `journal`.
pub fn compter_profils_valides(journal: &str) -> usize {
    let profils: Vec<&str> = /*[ les profils du journal */ journal.split("\n\n").collect() /*]*/;
    /*[ compter les profils valides */
    profils.into_iter().filter(|p| profil_valide(p)).count() /*]*/
}
