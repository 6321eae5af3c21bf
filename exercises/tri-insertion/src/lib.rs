//! Le tri par insertion.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Insère `cartes[indice]` parmi les cartes précédentes, déjà triées.
/// Renvoie le nombre d'échanges.
pub fn inserer(cartes: &mut [i32], indice: usize) -> usize {
    // `place` suit la carte pendant qu'elle glisse.
    let mut place: usize = indice;
    while todo!("trou 1 : la carte doit encore glisser") {
        todo!("trou 2 : la faire passer devant sa voisine");
    }
    todo!("trou 3 : le nombre de crans parcourus")
}

/// Trie `cartes` sur place, dans l'ordre croissant. Renvoie le nombre d'échanges.
pub fn tri_insertion(cartes: &mut [i32]) -> usize {
    let mut echanges: usize = 0;
    todo!("trou 4 : insérer les cartes une à une en comptant les échanges");
    echanges
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{inserer, tri_insertion};

    #[test]
    fn test_inserer_une_carte() {
        let essai = |mut cartes: Vec<i32>, indice: usize| {
            let echanges = inserer(&mut cartes, indice);
            format!("{:?}", (cartes, echanges))
        };
        assert_eq!(essai(vec![2, 5, 7, 3], 3), "([2, 3, 5, 7], 2)");
        assert_eq!(essai(vec![2, 5, 7, 3], 2), "([2, 5, 7, 3], 0)");
        assert_eq!(essai(vec![5, 2, 7, 3], 1), "([2, 5, 7, 3], 1)");
    }

    #[test]
    fn test_trier_une_main() {
        let essai = |mut cartes: Vec<i32>| {
            let echanges = tri_insertion(&mut cartes);
            format!("{:?}", (cartes, echanges))
        };
        assert_eq!(essai(vec![5, 2, 7, 3]), "([2, 3, 5, 7], 3)");
        assert_eq!(essai(vec![1, 9, 4]), "([1, 4, 9], 1)");
        assert_eq!(essai(vec![3, 2, 1]), "([1, 2, 3], 3)");
    }
}
