//! Chaque opérateur est une fonction, et `try_fold` fait passer la pile de jeton en jeton.

#[derive(Debug, PartialEq)]
pub enum Erreur {
    JetonInconnu(String),
    OperandeManquant,
    DivisionParZero,
    PileFinale(usize),
}

fn appliquer(pile: Vec<i64>, jeton: &str) -> Result<Vec<i64>, Erreur> {
    let operation = match jeton {
        "+" => i64::checked_add,
        "-" => i64::checked_sub,
        "*" => i64::checked_mul,
        "/" => i64::checked_div,
        _ => {
            let nombre = jeton
                .parse()
                .map_err(|_| Erreur::JetonInconnu(jeton.into()))?;
            return Ok([pile, vec![nombre]].concat());
        }
    };
    let [dessous @ .., gauche, droite] = &pile[..] else {
        return Err(Erreur::OperandeManquant);
    };
    // L'énoncé exclut les dépassements : seule une division par zéro peut échouer.
    let resultat = operation(*gauche, *droite).ok_or(Erreur::DivisionParZero)?;
    Ok([dessous, &[resultat]].concat())
}

pub fn evaluer(expression: &str) -> Result<i64, Erreur> {
    let mut jetons = expression.split(' ').filter(|jeton| !jeton.is_empty());
    match jetons.try_fold(Vec::new(), appliquer)?[..] {
        [resultat] => Ok(resultat),
        ref pile => Err(Erreur::PileFinale(pile.len())),
    }
}
