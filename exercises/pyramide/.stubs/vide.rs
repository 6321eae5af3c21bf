//! Le meilleur chemin dans une pyramide de nombres.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le plus grand butin d'un chemin du sommet à la base.
pub fn meilleur_butin(etages: &[Vec<u32>]) -> u32 {
    todo!()
}

/// Le plus grand butin de la pyramide que décrit `plan`, un étage par ligne.
pub fn butin_du_plan(plan: &str) -> u32 {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{butin_du_plan, meilleur_butin};

    #[test]
    fn test_l_exemple_de_l_enonce() {
        assert_eq!(
            meilleur_butin(&[vec![4], vec![7, 3], vec![1, 2, 8], vec![7, 1, 6, 2]]),
            21
        );
        assert_eq!(meilleur_butin(&[vec![4], vec![7, 3]]), 11);
    }

    #[test]
    fn test_lire_un_plan() {
        assert_eq!(butin_du_plan("4\n7 3\n1 2 8\n7 1 6 2\n"), 21);
        assert_eq!(butin_du_plan("10\n25 40"), 50);
    }
}
