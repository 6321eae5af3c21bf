//! Chercher une face dans une liste de lancers de dé.

/// Le nombre de lancers qui ont donné `face`.
pub fn occurrences(lancers: &[u32], face: u32) -> usize {
    let mut total: usize = /*[ le total avant le premier lancer */ 0 /*]*/;
    for &lancer in lancers {
        let trouve: bool = /*[ ce lancer a donné la face cherchée */ lancer == face /*]*/;
        if trouve {
            /*[ compter ce lancer */
            total += 1; /*]*/
        }
    }
    total
}

/// Les positions des lancers qui ont donné `face`, dans l'ordre croissant.
pub fn positions(lancers: &[u32], face: u32) -> Vec<usize> {
    let mut trouvees: Vec<usize> = Vec::new();
    for (position, &lancer) in lancers.iter().enumerate() {
        /*[ noter la position si ce lancer a donné la face cherchée */
        if lancer == face {
            trouvees.push(position);
        } /*]*/
    }
    trouvees
}
