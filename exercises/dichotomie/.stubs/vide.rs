//! La recherche dichotomique.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::cmp::Ordering;

/// L'indice de `cible` dans `valeurs`, qui est triée, si elle s'y trouve.
pub fn chercher<T: Ord>(valeurs: &[T], cible: T) -> Option<usize> {
    todo!()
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
