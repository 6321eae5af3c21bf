//! Les chiffres sont pris deux par deux, et la clé se trouve par essais.

const DOUBLES: [u32; 10] = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];

pub fn somme_de_luhn(numero: &str) -> u32 {
    let chiffres: Vec<u8> = numero.replace(' ', "").bytes().map(|o| o - b'0').collect();
    chiffres
        .rchunks(2)
        .map(|paquet| match *paquet {
            [double, simple] => DOUBLES[usize::from(double)] + u32::from(simple),
            _ => u32::from(paquet[0]),
        })
        .sum()
}

pub fn est_valide(numero: &str) -> bool {
    somme_de_luhn(numero).is_multiple_of(10)
}

pub fn cle_de_luhn(debut: &str) -> u32 {
    (0..10)
        .find(|cle| est_valide(&format!("{debut}{cle}")))
        .expect("l'un des dix chiffres convient")
}
