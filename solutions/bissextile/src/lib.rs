//! Les années bissextiles et la longueur des mois.

/// Indique si `annee` a un 29 février.
pub fn est_bissextile(annee: i32) -> bool {
    let multiple_de_4: bool = annee % 4 == 0;
    let multiple_de_100: bool = /*[ annee est un multiple de 100 */ annee % 100 == 0 /*]*/;
    let multiple_de_400: bool = /*[ annee est un multiple de 400 */ annee % 400 == 0 /*]*/;
    /*[ la règle, à partir de ces trois booléens */
    (multiple_de_4 && !multiple_de_100) || multiple_de_400 /*]*/
}

/// Le nombre de jours du mois numéro `mois`, de 1 à 12, pendant `annee`.
pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    let fevrier: u32 = /*[ le nombre de jours de février cette année-là */
        if est_bissextile(annee) { 29 } else { 28 } /*]*/;
    match mois {
        2 => fevrier,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
