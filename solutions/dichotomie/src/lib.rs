//! La recherche dichotomique.

use std::cmp::Ordering;

/// L'indice de `cible` dans `valeurs`, qui est triée, si elle s'y trouve.
pub fn chercher<T: Ord>(valeurs: &[T], cible: T) -> Option<usize> {
    // La zone de recherche va de `debut` inclus à `fin` exclu.
    let mut debut: usize = 0;
    let mut fin: usize = /*[ la fin de la zone au départ */ valeurs.len() /*]*/;
    while
    /*[ il reste des valeurs dans la zone */
    debut < fin
    /*]*/
    {
        let milieu: usize = /*[ le milieu de la zone */ (debut + fin) / 2 /*]*/;
        match valeurs[milieu].cmp(&cible) {
            Ordering::Equal => return Some(milieu),
            Ordering::Less => {
                /*[ réduire la zone, la valeur du milieu étant trop petite */
                debut = milieu + 1;
                /*]*/
            }
            Ordering::Greater => {
                /*[ réduire la zone, la valeur du milieu étant trop grande */
                fin = milieu;
                /*]*/
            }
        }
    }
    None
}
