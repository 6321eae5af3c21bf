//! Chercher une face dans une liste de lancers de dé.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le nombre de lancers qui ont donné `face`.
pub fn occurrences(lancers: &[u32], face: u32) -> usize {
    let mut total: usize = todo!("trou 1 : le total avant le premier lancer");
    for &lancer in lancers {
        let trouve: bool = todo!("trou 2 : ce lancer a donné la face cherchée");
        if trouve {
            todo!("trou 3 : compter ce lancer");
        }
    }
    total
}

/// Les positions des lancers qui ont donné `face`, dans l'ordre croissant.
pub fn positions(lancers: &[u32], face: u32) -> Vec<usize> {
    let mut trouvees: Vec<usize> = Vec::new();
    for (position, &lancer) in lancers.iter().enumerate() {
        todo!("trou 4 : noter la position si ce lancer a donné la face cherchée")
    }
    trouvees
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{occurrences, positions};

    #[test]
    fn test_occurrences_de_l_exemple() {
        assert_eq!(occurrences(&[2, 6, 3, 6, 6, 1], 6), 3);
        assert_eq!(occurrences(&[2, 6, 3, 6, 6, 1], 3), 1);
        assert_eq!(occurrences(&[2, 6, 3, 6, 6, 1], 5), 0);
    }

    #[test]
    fn test_positions_de_l_exemple() {
        assert_eq!(positions(&[2, 6, 3, 6, 6, 1], 6), vec![1, 3, 4]);
        assert_eq!(positions(&[2, 6, 3, 6, 6, 1], 5), vec![]);
    }
}
