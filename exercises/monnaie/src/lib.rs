//! Le rendu de monnaie.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Les couples `(valeur, nombre)` que donne l'algorithme glouton, s'il aboutit.
/// `caisse` contient des couples `(valeur, stock)`, par valeur décroissante.
pub fn rendre(somme: u32, caisse: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    let mut rendu: Vec<(u32, u32)> = Vec::new();
    let mut reste: u32 = somme;
    for &(valeur, stock) in caisse {
        let nombre: u32 = todo!("trou 1 : le nombre de pièces à donner");
        todo!("trou 2 : noter ces pièces dans le rendu, si besoin");
        todo!("trou 3 : mettre à jour ce qui reste à rendre");
    }
    todo!("trou 4 : le rendu, si le compte est bon")
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::rendre;

    #[test]
    fn test_rendre_la_monnaie() {
        assert_eq!(
            rendre(90, &[(100, 4), (50, 1), (20, 1), (10, 5)]),
            Some(vec![(50, 1), (20, 1), (10, 2)])
        );
        assert_eq!(
            rendre(250, &[(100, 4), (50, 1), (20, 1), (10, 5)]),
            Some(vec![(100, 2), (50, 1)])
        );
        assert_eq!(
            rendre(180, &[(100, 4), (50, 1), (20, 1), (10, 5)]),
            Some(vec![(100, 1), (50, 1), (20, 1), (10, 1)])
        );
    }

    #[test]
    fn test_quand_le_compte_n_y_est_pas() {
        assert_eq!(rendre(95, &[(100, 4), (50, 1), (20, 1), (10, 5)]), None);
        assert_eq!(
            rendre(10, &[(100, 4), (50, 1), (20, 1), (10, 5)]),
            Some(vec![(10, 1)])
        );
        assert_eq!(rendre(3, &[(100, 4), (50, 1), (20, 1), (10, 5)]), None);
    }
}
