//! Le plus court trajet en métro.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::collections::VecDeque;

/// La distance de `depart` à chaque station, `None` pour celles hors d'atteinte.
pub fn distances(plan: &[Vec<usize>], depart: usize) -> Vec<Option<usize>> {
    let mut connues: Vec<Option<usize>> = vec![None; plan.len()];
    // Les stations dont il reste à examiner les voisines, avec leur distance.
    let mut attente: VecDeque<(usize, usize)> = VecDeque::new();
    todo!("trou 1 : noter le départ et le mettre en attente");
    while let Some((station, distance)) = attente.pop_front() {
        for &voisine in &plan[station] {
            let nouvelle: bool = todo!("trou 2 : la voisine est à découvrir");
            if nouvelle {
                todo!("trou 3 : noter sa distance et la mettre en attente");
            }
        }
    }
    connues
}

/// Les stations d'un plus court chemin de `depart` à `arrivee`, s'il en existe un.
pub fn trajet(plan: &[Vec<usize>], depart: usize, arrivee: usize) -> Option<Vec<usize>> {
    let jusqu_au_but: Vec<Option<usize>> = distances(plan, arrivee);
    let longueur: usize = todo!("trou 4 : le nombre de tunnels, ou quitter");
    let mut station: usize = depart;
    let mut stations: Vec<usize> = vec![depart];
    // `reste` est le nombre de tunnels qu'il restera à prendre après celui-ci.
    for reste in (0..longueur).rev() {
        todo!("trou 5 : avancer à la bonne voisine et la noter dans le trajet");
    }
    Some(stations)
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
