//! Un pli sur les jetons, et des motifs de tranche à la place de `pop`.

#[derive(Debug, PartialEq)]
pub enum Erreur {
    JetonInconnu(String),
    OperandeManquant,
    DivisionParZero,
    PileFinale(usize),
}

fn etape(pile: Vec<i64>, jeton: &str) -> Result<Vec<i64>, Erreur> {
    let (dessous, sommet) = match (jeton.parse::<i64>(), jeton, &pile[..]) {
        (Ok(nombre), _, tout) => (tout, nombre),
        (_, "+", [dessous @ .., a, b]) => (dessous, a + b),
        (_, "-", [dessous @ .., a, b]) => (dessous, a - b),
        (_, "*", [dessous @ .., a, b]) => (dessous, a * b),
        (_, "/", [.., _, 0]) => return Err(Erreur::DivisionParZero),
        (_, "/", [dessous @ .., a, b]) => (dessous, a / b),
        (_, "+" | "-" | "*" | "/", _) => return Err(Erreur::OperandeManquant),
        _ => return Err(Erreur::JetonInconnu(jeton.into())),
    };
    Ok([dessous, &[sommet]].concat())
}

pub fn evaluer(expression: &str) -> Result<i64, Erreur> {
    let mut jetons = expression.split(' ').filter(|jeton| !jeton.is_empty());
    match jetons.try_fold(vec![], etape)?[..] {
        [seul] => Ok(seul),
        ref pile => Err(Erreur::PileFinale(pile.len())),
    }
}
