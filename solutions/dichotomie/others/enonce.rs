//! On avance par des sauts deux fois plus courts à chaque tour, sans dépasser la cible.

pub fn chercher<T: Ord>(valeurs: &[T], cible: T) -> Option<usize> {
    let mut indice = 0;
    let mut saut = valeurs.len().next_power_of_two();
    while saut > 0 {
        if valeurs.get(indice + saut).is_some_and(|v| *v <= cible) {
            indice += saut;
        }
        saut /= 2;
    }
    (*valeurs.get(indice)? == cible).then_some(indice)
}
