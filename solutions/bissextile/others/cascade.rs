//! Du cas le plus rare au plus courant, et une table pour les mois.

pub fn est_bissextile(annee: i32) -> bool {
    for (periode, reponse) in [(400, true), (100, false), (4, true)] {
        if annee / periode * periode == annee {
            return reponse;
        }
    }
    false
}

pub fn jours_du_mois(mois: u32, annee: i32) -> u32 {
    let fevrier = 28 + u32::from(est_bissextile(annee));
    [31, fevrier, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][mois as usize - 1]
}
