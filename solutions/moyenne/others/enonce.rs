//! Une moyenne courante, corrigée à chaque note selon le poids de celle-ci.

pub fn moyenne(notes: &[(f64, u32)]) -> Option<f64> {
    let mut courante = None;
    let mut poids = 0.0;
    for &(note, coefficient) in notes.iter().filter(|couple| couple.1 > 0) {
        let coefficient = f64::from(coefficient);
        poids += coefficient;
        let ancienne = courante.unwrap_or(note);
        courante = Some(ancienne + (note - ancienne) * coefficient / poids);
    }
    courante
}

pub fn progression(avant: &[(f64, u32)], apres: &[(f64, u32)]) -> Option<f64> {
    moyenne(avant)
        .zip(moyenne(apres))
        .map(|(premiere, seconde)| seconde - premiere)
}
