//! On compte les cartes à dépasser, puis une seule rotation fait tous les échanges.

pub fn inserer(cartes: &mut [i32], indice: usize) -> usize {
    let carte = cartes[indice];
    let depassees = cartes[..indice].iter().filter(|&&c| c > carte).count();
    cartes[indice - depassees..=indice].rotate_right(1);
    depassees
}

pub fn tri_insertion(cartes: &mut [i32]) -> usize {
    (0..cartes.len()).map(|i| inserer(cartes, i)).sum()
}
