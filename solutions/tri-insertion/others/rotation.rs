//! Compte d'abord les cartes à dépasser, puis les décale d'un seul coup.

pub fn inserer(cartes: &mut [i32], indice: usize) -> usize {
    let carte = cartes[indice];
    let plus_fortes = cartes[..indice].iter().filter(|&&c| c > carte).count();
    cartes[indice - plus_fortes..=indice].rotate_right(1);
    plus_fortes
}

pub fn tri_insertion(cartes: &mut [i32]) -> usize {
    match cartes.len().checked_sub(1) {
        None => 0,
        Some(dernier) => tri_insertion(&mut cartes[..dernier]) + inserer(cartes, dernier),
    }
}
