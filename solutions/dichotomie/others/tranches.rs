//! Par récursivité sur des tranches de plus en plus courtes.

pub fn chercher<T: Ord>(valeurs: &[T], cible: T) -> Option<usize> {
    let (gauche, reste) = valeurs.split_at(valeurs.len() / 2);
    let (pivot, droite) = reste.split_first()?;
    if cible < *pivot {
        chercher(gauche, cible)
    } else if cible > *pivot {
        chercher(droite, cible).map(|indice| gauche.len() + 1 + indice)
    } else {
        Some(gauche.len())
    }
}
