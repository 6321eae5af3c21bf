//! Les années bissextiles et la longueur des mois.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Indique si `annee` a un 29 février.
pub fn est_bissextile(annee: i32) -> bool {
    let multiple_de_4: bool = annee % 4 == 0;
    let multiple_de_100: bool = annee % 100 == 0;
    let multiple_de_400: bool = annee % 400 == 0;
    (multiple_de_4 && !multiple_de_100) || multiple_de_400
}

/// Le nombre de jours du mois numéro `mois`, de 1 à 12, pendant `annee`.
pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    let fevrier: u32 = if est_bissextile(annee) { 29 } else { 28 };
    match mois {
        2 => fevrier,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
