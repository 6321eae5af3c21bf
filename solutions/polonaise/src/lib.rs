//! La calculatrice polonaise.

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
    /*[ le nombre, ou une erreur qui cite le jeton */
    jeton
        .parse()
        .map_err(|_| Erreur::JetonInconnu(jeton.to_string()))
    /*]*/
}

/// Retire de `pile` les deux opérandes d'un opérateur : `(gauche, droite)`.
fn operandes(pile: &mut Vec<i64>) -> Result<(i64, i64), Erreur> {
    /*[ les deux opérandes, ou une erreur */
    let droite: i64 = pile.pop().ok_or(Erreur::OperandeManquant)?;
    let gauche: i64 = pile.pop().ok_or(Erreur::OperandeManquant)?;
    Ok((gauche, droite))
    /*]*/
}

/// Le résultat de `gauche operateur droite`, pour l'un des quatre opérateurs.
fn calculer(gauche: i64, operateur: &str, droite: i64) -> Result<i64, Erreur> {
    match operateur {
        "+" => Ok(gauche + droite),
        "-" => Ok(gauche - droite),
        "*" => Ok(gauche * droite),
        _ => {
            /*[ le quotient, ou une erreur */
            if droite == 0 {
                Err(Erreur::DivisionParZero)
            } else {
                Ok(gauche / droite)
            }
            /*]*/
        }
    }
}

/// La valeur d'une expression en notation polonaise inverse, ou sa première erreur.
pub fn evaluer(expression: &str) -> Result<i64, Erreur> {
    let mut pile: Vec<i64> = Vec::new();
    for jeton in expression.split_whitespace() {
        if matches!(jeton, "+" | "-" | "*" | "/") {
            /*[ appliquer cet opérateur à la pile */
            let (gauche, droite) = operandes(&mut pile)?;
            pile.push(calculer(gauche, jeton, droite)?);
            /*]*/
        } else {
            pile.push(lire_nombre(jeton)?);
        }
    }
    /*[ le résultat, ou une erreur */
    if pile.len() == 1 {
        Ok(pile[0])
    } else {
        Err(Erreur::PileFinale(pile.len()))
    }
    /*]*/
}
