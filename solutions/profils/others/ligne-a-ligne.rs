//! Une seule lecture, ligne à ligne, avec un bit par clé obligatoire.

const COMPLET: u8 = 0b111_1111;

fn bits(texte: &str) -> u8 {
    let mut vus = 0;
    for champ in texte.split([' ', '\n']) {
        vus |= match champ.get(..4) {
            Some("byr:") => 1,
            Some("iyr:") => 2,
            Some("eyr:") => 4,
            Some("hgt:") => 8,
            Some("hcl:") => 16,
            Some("ecl:") => 32,
            Some("pid:") => 64,
            _ => 0,
        };
    }
    vus
}

pub fn profil_valide(profil: &str) -> bool {
    bits(profil) == COMPLET
}

pub fn compter_profils_valides(journal: &str) -> usize {
    let (mut total, mut vus) = (0, 0);
    for ligne in journal.lines().chain([""]) {
        if ligne.is_empty() {
            total += usize::from(vus == COMPLET);
            vus = 0;
        }
        vus |= bits(ligne);
    }
    total
}
