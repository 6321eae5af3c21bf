//! Une table de 26 valeurs, et des puissances pour les bonus de mot.

const VALEURS: [u32; 26] = [
    1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3, 8, 1, 1, 1, 1, 4, 10, 10, 10, 10,
];

pub fn calcul_score(mot: &str, masque: &str) -> u32 {
    let (lettres, cases) = (mot.as_bytes(), masque.as_bytes());
    let mut points = 0;
    for i in 0..lettres.len() {
        let facteur = 1 + u32::from(cases[i] == b'+') + 2 * u32::from(cases[i] == b'*');
        points += facteur * VALEURS[usize::from(lettres[i] - b'A')];
    }
    let compter = |symbole: char| masque.matches(symbole).count() as u32;
    points * 2u32.pow(compter('#')) * 3u32.pow(compter('@'))
}
