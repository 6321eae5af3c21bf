//! Un itérateur qui rebondit.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Les hauteurs des rebonds successifs d'une balle.
#[derive(Debug, Clone)]
pub struct Rebonds {
    /// La dernière hauteur atteinte.
    hauteur: u32,
    /// Le pourcentage de la hauteur que conserve un rebond.
    elasticite: u32,
}

impl Rebonds {
    /// Les rebonds d'une balle lâchée de `hauteur`.
    pub fn new(hauteur: u32, elasticite: u32) -> Rebonds {
        Rebonds {
            hauteur,
            elasticite,
        }
    }
}

impl Iterator for Rebonds {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.hauteur = todo!("trou 1 : la hauteur suivante");
        todo!("trou 2 : ce rebond, si la balle bouge encore")
    }
}

/// La distance que parcourt la balle avant de s'arrêter.
pub fn distance(hauteur: u32, elasticite: u32) -> u32 {
    let rebonds = Rebonds::new(hauteur, elasticite);
    let montees: u32 = todo!("trou 3 : le total des hauteurs des rebonds");
    todo!("trou 4 : la distance parcourue")
}

/// Le numéro, à partir de 1, du premier rebond strictement plus bas que `barre`.
pub fn premier_sous(hauteur: u32, elasticite: u32, barre: u32) -> Option<usize> {
    let mut rebonds = Rebonds::new(hauteur, elasticite);
    todo!("trou 5 : le numéro de ce rebond, si la balle en fait un")
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{Rebonds, distance, premier_sous};

    #[test]
    fn test_les_hauteurs_des_rebonds() {
        let essai = |hauteur: u32, elasticite: u32| {
            format!(
                "{:?}",
                Rebonds::new(hauteur, elasticite)
                    .take(8)
                    .collect::<Vec<u32>>()
            )
        };
        assert_eq!(essai(20, 50), "[10, 5, 2, 1]");
        assert_eq!(essai(1000, 10), "[100, 10, 1]");
    }

    #[test]
    fn test_la_distance_parcourue() {
        assert_eq!(distance(20, 50), 56);
        assert_eq!(distance(1000, 10), 1222);
    }

    #[test]
    fn test_sous_la_barre() {
        assert_eq!(premier_sous(20, 50, 5), Some(3));
        assert_eq!(premier_sous(20, 50, 15), Some(1));
        assert_eq!(premier_sous(20, 50, 1), None);
    }
}
