//! La recherche dichotomique.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::cmp::Ordering;

/// L'indice de `cible` dans `valeurs`, qui est triée, si elle s'y trouve.
pub fn chercher<T: Ord>(valeurs: &[T], cible: T) -> Option<usize> {
    // La zone de recherche va de `debut` inclus à `fin` exclu.
    let mut debut: usize = 0;
    let mut fin: usize = todo!("trou 1 : la fin de la zone au départ");
    while todo!("trou 2 : il reste des valeurs dans la zone") {
        let milieu: usize = todo!("trou 3 : le milieu de la zone");
        match valeurs[milieu].cmp(&cible) {
            Ordering::Equal => return Some(milieu),
            Ordering::Less => {
                todo!("trou 4 : réduire la zone, la valeur du milieu étant trop petite");
            }
            Ordering::Greater => {
                todo!("trou 5 : réduire la zone, la valeur du milieu étant trop grande");
            }
        }
    }
    None
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::chercher;

    #[test]
    fn test_parmi_des_nombres() {
        let essai = |valeurs: Vec<i32>, cible: i32| format!("{:?}", chercher(&valeurs, cible));
        assert_eq!(essai(vec![2, 5, 8, 12, 23, 38, 56], 23), "Some(4)");
        assert_eq!(essai(vec![2, 5, 8, 12, 23, 38, 56], 12), "Some(3)");
        assert_eq!(essai(vec![2, 5, 8, 12, 23, 38, 56], 5), "Some(1)");
        assert_eq!(essai(vec![2, 5, 8, 12, 23, 38, 56], 20), "None");
    }

    #[test]
    fn test_parmi_des_mots() {
        let essai = |mots: Vec<String>, cible: String| format!("{:?}", chercher(&mots, cible));
        assert_eq!(
            essai(
                vec![
                    String::from("abeille"),
                    String::from("castor"),
                    String::from("hibou"),
                    String::from("loutre"),
                    String::from("renard")
                ],
                String::from("loutre")
            ),
            "Some(3)"
        );
        assert_eq!(
            essai(
                vec![
                    String::from("abeille"),
                    String::from("castor"),
                    String::from("hibou"),
                    String::from("loutre"),
                    String::from("renard")
                ],
                String::from("castor")
            ),
            "Some(1)"
        );
        assert_eq!(
            essai(
                vec![
                    String::from("abeille"),
                    String::from("castor"),
                    String::from("hibou"),
                    String::from("loutre"),
                    String::from("renard")
                ],
                String::from("girafe")
            ),
            "None"
        );
    }
}
