//! De gauche à droite, en tenant les deux sommes possibles ; la clé est trouvée par essais.

const DOUBLES: [u32; 10] = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];

pub fn somme_de_luhn(numero: &str) -> u32 {
    let (mut si_dernier, mut si_avant_dernier) = (0, 0);
    for octet in numero.replace(' ', "").bytes() {
        let chiffre = octet - b'0';
        (si_dernier, si_avant_dernier) = (
            si_avant_dernier + u32::from(chiffre),
            si_dernier + DOUBLES[usize::from(chiffre)],
        );
    }
    si_dernier
}

pub fn est_valide(numero: &str) -> bool {
    somme_de_luhn(numero).to_string().ends_with('0')
}

pub fn cle_de_luhn(debut: &str) -> u32 {
    (0..10)
        .find(|cle| est_valide(&format!("{debut}{cle}")))
        .unwrap()
}
