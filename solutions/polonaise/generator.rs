use grader::Rng;

/// Au plus sept nombres de deux chiffres, pour que rien ne déborde.
/// Une fois sur trois, un jeton est remplacé, ce qui provoque souvent une erreur.
pub fn expression(rng: &mut Rng) -> (String,) {
    let nombres = rng.range(1..=7);
    let mut jetons = calcul(rng, nombres);
    if rng.case() % 3 == 2 {
        let place = rng.range(0..=jetons.len() - 1);
        jetons[place] = rng.pick(&["x", "%", "2.5", "0", "7", "/", "-"]).to_string();
    }
    (jetons.join(" "),)
}

fn calcul(rng: &mut Rng, nombres: u32) -> Vec<String> {
    if nombres == 1 {
        let nombre: i64 = rng.range(-9..=30);
        return vec![nombre.to_string()];
    }
    let a_gauche = rng.range(1..=nombres - 1);
    let mut jetons = calcul(rng, a_gauche);
    jetons.extend(calcul(rng, nombres - a_gauche));
    jetons.push(rng.text("+-*/", 1));
    jetons
}
