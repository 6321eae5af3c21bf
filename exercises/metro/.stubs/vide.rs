//! Le plus court trajet en métro.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::collections::VecDeque;

/// La distance de `depart` à chaque station, `None` pour celles hors d'atteinte.
pub fn distances(plan: &[Vec<usize>], depart: usize) -> Vec<Option<usize>> {
    todo!()
}

/// Les stations d'un plus court chemin de `depart` à `arrivee`, s'il en existe un.
pub fn trajet(plan: &[Vec<usize>], depart: usize, arrivee: usize) -> Option<Vec<usize>> {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{distances, trajet};

    #[test]
    fn test_les_distances() {
        assert_eq!(
            distances(
                &[
                    vec![1, 3],
                    vec![0, 2],
                    vec![1, 4],
                    vec![0, 4],
                    vec![2, 3],
                    vec![]
                ],
                0
            ),
            vec![Some(0), Some(1), Some(2), Some(1), Some(2), None]
        );
        assert_eq!(
            distances(
                &[
                    vec![1, 3],
                    vec![0, 2],
                    vec![1, 4],
                    vec![0, 4],
                    vec![2, 3],
                    vec![]
                ],
                2
            ),
            vec![Some(2), Some(1), Some(0), Some(2), Some(1), None]
        );
    }

    #[test]
    fn test_le_trajet() {
        assert_eq!(
            trajet(
                &[
                    vec![1, 3],
                    vec![0, 2],
                    vec![1, 4],
                    vec![0, 4],
                    vec![2, 3],
                    vec![]
                ],
                0,
                4
            ),
            Some(vec![0, 3, 4])
        );
        assert_eq!(
            trajet(
                &[
                    vec![1, 3],
                    vec![0, 2],
                    vec![1, 4],
                    vec![0, 4],
                    vec![2, 3],
                    vec![]
                ],
                2,
                0
            ),
            Some(vec![2, 1, 0])
        );
        assert_eq!(
            trajet(
                &[
                    vec![1, 3],
                    vec![0, 2],
                    vec![1, 4],
                    vec![0, 4],
                    vec![2, 3],
                    vec![]
                ],
                0,
                5
            ),
            None
        );
    }
}
