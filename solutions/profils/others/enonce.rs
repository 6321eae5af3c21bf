//! Chaque clé obligatoire allume un bit ; le journal se lit ligne par ligne.

const CLES: [&str; 7] = ["byr:", "iyr:", "eyr:", "hgt:", "hcl:", "ecl:", "pid:"];
const COMPLET: u8 = 0b111_1111;

fn voyants(texte: &str) -> u8 {
    texte
        .split([' ', '\n'])
        .filter_map(|champ| CLES.iter().position(|cle| champ.starts_with(cle)))
        .fold(0, |allumes, rang| allumes | (1 << rang))
}

pub fn profil_valide(profil: &str) -> bool {
    voyants(profil) == COMPLET
}

pub fn compter_profils_valides(journal: &str) -> usize {
    let mut valides = 0;
    let mut allumes = 0;
    for ligne in journal.lines().chain([""]) {
        allumes |= voyants(ligne);
        if ligne.is_empty() {
            valides += usize::from(allumes == COMPLET);
            allumes = 0;
        }
    }
    valides
}
