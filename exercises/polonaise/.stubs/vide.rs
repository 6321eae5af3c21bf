//! La calculatrice polonaise.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Ce qui peut empêcher un calcul d'aboutir.
#[derive(Debug, PartialEq)]
pub enum Erreur {
    /// Ce jeton n'est ni un nombre ni un opérateur.
    JetonInconnu(String),
    /// Un opérateur a trouvé moins de deux nombres dans la pile.
    OperandeManquant,
    /// Le diviseur est nul.
    DivisionParZero,
    /// À la fin, la pile contient ce nombre de valeurs au lieu d'une seule.
    PileFinale(usize),
}

/// La valeur d'une expression en notation polonaise inverse, ou sa première erreur.
pub fn evaluer(expression: &str) -> Result<i64, Erreur> {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::evaluer;

    #[test]
    fn test_des_calculs_justes() {
        assert_eq!(format!("{:?}", evaluer("3 4 +")), "Ok(7)");
        assert_eq!(format!("{:?}", evaluer("9 5 - 3 *")), "Ok(12)");
        assert_eq!(format!("{:?}", evaluer("20 4 /")), "Ok(5)");
    }

    #[test]
    fn test_les_quatre_erreurs() {
        assert_eq!(format!("{:?}", evaluer("9 -")), "Err(OperandeManquant)");
        assert_eq!(format!("{:?}", evaluer("9 5")), "Err(PileFinale(2))");
        assert_eq!(format!("{:?}", evaluer("1 0 /")), "Err(DivisionParZero)");
        assert_eq!(
            format!("{:?}", evaluer("2 trois +")),
            r#"Err(JetonInconnu("trois"))"#
        );
    }
}
