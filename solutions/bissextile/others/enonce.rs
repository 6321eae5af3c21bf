//! Un `match` sur les trois restes, et une table des longueurs de mois.

const LONGUEURS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

pub fn est_bissextile(annee: i32) -> bool {
    match (annee % 4, annee % 100, annee % 400) {
        (_, _, 0) => true,
        (_, 0, _) => false,
        (reste, _, _) => reste == 0,
    }
}

pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    LONGUEURS[mois as usize - 1] + u32::from(mois == 2 && est_bissextile(annee))
}
