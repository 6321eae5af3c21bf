//! La somme des nombres pairs.

/// La somme des nombres pairs de la liste.
pub fn somme_pairs(nombres: &[i32]) -> i32 {
    let mut somme: i32 = 0;
    for &nombre in nombres {
        let pair: bool = /*[ ce nombre est pair */ nombre % 2 == 0 /*]*/;
        if pair {
            /*[ ajouter ce nombre */
            somme += nombre;
            /*]*/
        }
    }
    somme
}
