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

/// Le nombre qu'écrit `jeton`.
fn lire_nombre(jeton: &str) -> Result<i64, Erreur> {
    todo!("trou 1 : le nombre, ou une erreur qui cite le jeton")
}

/// Retire de `pile` les deux opérandes d'un opérateur : `(gauche, droite)`.
fn operandes(pile: &mut Vec<i64>) -> Result<(i64, i64), Erreur> {
    todo!("trou 2 : les deux opérandes, ou une erreur")
}

/// Le résultat de `gauche operateur droite`, pour l'un des quatre opérateurs.
fn calculer(gauche: i64, operateur: &str, droite: i64) -> Result<i64, Erreur> {
    match operateur {
        "+" => Ok(gauche + droite),
        "-" => Ok(gauche - droite),
        "*" => Ok(gauche * droite),
        _ => {
            todo!("trou 3 : le quotient, ou une erreur")
        }
    }
}

/// La valeur d'une expression en notation polonaise inverse, ou sa première erreur.
pub fn evaluer(expression: &str) -> Result<i64, Erreur> {
    let mut pile: Vec<i64> = Vec::new();
    for jeton in expression.split_whitespace() {
        if matches!(jeton, "+" | "-" | "*" | "/") {
            todo!("trou 4 : appliquer cet opérateur à la pile");
        } else {
            pile.push(lire_nombre(jeton)?);
        }
    }
    todo!("trou 5 : le résultat, ou une erreur")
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
