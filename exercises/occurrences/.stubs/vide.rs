//! Chercher une face dans une liste de lancers de dé.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le nombre de lancers qui ont donné `face`.
pub fn occurrences(lancers: &[u32], face: u32) -> usize {
    todo!()
}

/// Les positions des lancers qui ont donné `face`, dans l'ordre croissant.
pub fn positions(lancers: &[u32], face: u32) -> Vec<usize> {
    todo!()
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
