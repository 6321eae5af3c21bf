//! Les k plus proches voisins.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le carré de la distance entre les points `a` et `b`.
pub fn ecart(a: (i32, i32), b: (i32, i32)) -> i32 {
    todo!("trou 1 : le carré de la distance")
}

/// Les espèces des `k` fleurs les plus proches de `fleur`, la plus proche en tête.
pub fn voisines(herbier: &[((i32, i32), char)], fleur: (i32, i32), k: usize) -> Vec<char> {
    let mut proches: Vec<((i32, i32), char)> = herbier.to_vec();
    todo!("trou 2 : trier de la plus proche à la plus lointaine");
    todo!("trou 3 : ne garder que les voisines");
    proches.iter().map(|&(_, espece)| espece).collect()
}

/// L'espèce qu'élisent les `k` voisines de `fleur`, s'il y en a.
pub fn predire(herbier: &[((i32, i32), char)], fleur: (i32, i32), k: usize) -> Option<char> {
    let especes: Vec<char> = voisines(herbier, fleur, k);
    let mut gagnante: Option<char> = None;
    let mut record: usize = 0;
    for &espece in &especes {
        let voix: usize = todo!("trou 4 : ses voix");
        todo!("trou 5 : retenir cette espèce si elle prend la tête")
    }
    gagnante
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{ecart, predire, voisines};

    #[test]
    fn test_l_ecart_entre_deux_fleurs() {
        assert_eq!(ecart((1, 1), (4, 2)), 10);
        assert_eq!(ecart((6, 3), (4, 2)), 5);
        assert_eq!(ecart((4, 4), (4, 2)), 4);
    }

    #[test]
    fn test_les_voisines() {
        assert_eq!(
            voisines(
                &[((1, 1), 'A'), ((6, 3), 'B'), ((4, 1), 'A'), ((4, 4), 'B')],
                (4, 2),
                3
            ),
            vec!['A', 'B', 'B']
        );
        assert_eq!(
            voisines(
                &[((1, 1), 'A'), ((6, 3), 'B'), ((4, 1), 'A'), ((4, 4), 'B')],
                (7, 3),
                2
            ),
            vec!['B', 'B']
        );
    }

    #[test]
    fn test_la_prediction() {
        assert_eq!(
            predire(
                &[((1, 1), 'A'), ((6, 3), 'B'), ((4, 1), 'A'), ((4, 4), 'B')],
                (4, 2),
                3
            ),
            Some('B')
        );
        assert_eq!(
            predire(
                &[((1, 1), 'A'), ((6, 3), 'B'), ((4, 1), 'A'), ((4, 4), 'B')],
                (4, 2),
                2
            ),
            Some('A')
        );
    }
}
