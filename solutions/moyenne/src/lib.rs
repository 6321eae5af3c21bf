//! La moyenne du trimestre.

/// La moyenne pondérée des couples `(note, coefficient)`, si elle existe.
pub fn moyenne(notes: &[(f64, u32)]) -> Option<f64> {
    let mut total_points: f64 = 0.0;
    let mut total_coefficients: u32 = 0;
    for &(note, coefficient) in notes {
        let points: f64 = /*[ ce que rapporte cette note */ note * f64::from(coefficient) /*]*/;
        total_points += points;
        /*[ mettre à jour le total des coefficients */
        total_coefficients += coefficient;
        /*]*/
    }
    let sans_moyenne: bool = /*[ le cas sans moyenne */ total_coefficients == 0 /*]*/;
    if sans_moyenne {
        return None;
    }
    /*[ la moyenne */
    Some(total_points / f64::from(total_coefficients)) /*]*/
}

/// Ce que la moyenne a gagné entre `avant` et `apres`, si cela a un sens.
pub fn progression(avant: &[(f64, u32)], apres: &[(f64, u32)]) -> Option<f64> {
    match (moyenne(avant), moyenne(apres)) {
        (Some(premiere), Some(seconde)) => {
            /*[ les deux moyennes existent */
            Some(seconde - premiere) /*]*/
        }
        _ => {
            /*[ il manque une moyenne */
            None /*]*/
        }
    }
}
