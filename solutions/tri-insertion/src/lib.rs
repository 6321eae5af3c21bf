//! Le tri par insertion.

/// Insère `cartes[indice]` parmi les cartes précédentes, déjà triées.
/// Renvoie le nombre d'échanges.
pub fn inserer(cartes: &mut [i32], indice: usize) -> usize {
    // `place` suit la carte pendant qu'elle glisse.
    let mut place: usize = indice;
    while
    /*[ la carte doit encore glisser */
    place > 0 && cartes[place - 1] > cartes[place]
    /*]*/
    {
        /*[ la faire passer devant sa voisine */
        cartes.swap(place - 1, place);
        place -= 1;
        /*]*/
    }
    /*[ le nombre de crans parcourus */
    indice - place /*]*/
}

/// Trie `cartes` sur place, dans l'ordre croissant. Renvoie le nombre d'échanges.
pub fn tri_insertion(cartes: &mut [i32]) -> usize {
    let mut echanges: usize = 0;
    /*[ insérer les cartes une à une en comptant les échanges */
    for indice in 1..cartes.len() {
        echanges += inserer(cartes, indice);
    }
    /*]*/
    echanges
}
