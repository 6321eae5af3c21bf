//! Un itérateur qui rebondit.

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
        self.hauteur = /*[ la hauteur suivante */ self.hauteur * self.elasticite / 100 /*]*/;
        /*[ ce rebond, si la balle bouge encore */
        if self.hauteur == 0 {
            None
        } else {
            Some(self.hauteur)
        }
        /*]*/
    }
}

/// La distance que parcourt la balle avant de s'arrêter.
pub fn distance(hauteur: u32, elasticite: u32) -> u32 {
    let rebonds = Rebonds::new(hauteur, elasticite);
    let montees: u32 = /*[ le total des hauteurs des rebonds */ rebonds.sum() /*]*/;
    /*[ la distance parcourue */
    hauteur + 2 * montees /*]*/
}

/// Le numéro, à partir de 1, du premier rebond strictement plus bas que `barre`.
pub fn premier_sous(hauteur: u32, elasticite: u32, barre: u32) -> Option<usize> {
    let mut rebonds = Rebonds::new(hauteur, elasticite);
    /*[ le numéro de ce rebond, si la balle en fait un */
    rebonds
        .position(|rebond| rebond < barre)
        .map(|indice| indice + 1)
    /*]*/
}
