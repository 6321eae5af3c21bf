//! Contrôler les valeurs des profils dans le journal du portique.

use std::collections::HashMap;

/// Les clés que tout profil doit contenir.
const CLES_OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

/// Les couleurs d'yeux admises.
const YEUX: [&str; 7] = ["amb", "blu", "brn", "gry", "grn", "hzl", "oth"];

/// Indique si `texte` est un entier de `min` à `max`.
fn entier_entre(texte: &str, min: u32, max: u32) -> bool {
    /*[ le texte est un entier, et il respecte les bornes */
    texte.parse::<u32>().is_ok_and(|n| min <= n && n <= max) /*]*/
}

/// Indique si `valeur` est une année bien écrite, de `min` à `max`.
fn annee_valide(valeur: &str, min: u32, max: u32) -> bool {
    /*[ une année bien écrite, entre les bornes */
    valeur.len() == 4 && entier_entre(valeur, min, max) /*]*/
}

/// Indique si `valeur` est une taille admise.
fn taille_valide(valeur: &str) -> bool {
    /*[ des bornes qui changent selon cm ou in */
    if let Some(nombre) = valeur.strip_suffix("cm") {
        entier_entre(nombre, 150, 193)
    } else if let Some(nombre) = valeur.strip_suffix("in") {
        entier_entre(nombre, 59, 76)
    } else {
        false
    } /*]*/
}

/// Indique si `valeur` est une couleur de cheveux admise.
fn cheveux_valides(valeur: &str) -> bool {
    let Some(code) = valeur.strip_prefix('#') else {
        return false;
    };
    /*[ le code qui suit le dièse est bien formé */
    code.len() == 6 && code.chars().all(|c| "0123456789abcdef".contains(c)) /*]*/
}

/// Indique si `valeur` est un numéro de badge.
fn badge_valide(valeur: &str) -> bool {
    /*[ le numéro est bien formé */
    valeur.len() == 9 && valeur.chars().all(|c| c.is_ascii_digit()) /*]*/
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
    /*[ chaque clé obligatoire est présente, avec une valeur valide */
    CLES_OBLIGATOIRES
        .iter()
        .all(|cle| champs.get(cle).is_some_and(|v| champ_valide(cle, v))) /*]*/
}

/// Le nombre de profils valides dans `journal`.
pub fn compter_profils_valides(journal: &str) -> usize {
    let texte: String = /*[ unifier les sauts de ligne */ journal.replace("\r\n", "\n") /*]*/;
    texte.split("\n\n").filter(|p| profil_valide(p)).count()
}
