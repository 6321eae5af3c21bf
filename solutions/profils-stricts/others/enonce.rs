//! Sans `parse` : des motifs d'octets, et des nombres comparés comme des textes.

const CLES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

/// À nombre de chiffres égal, l'ordre des textes est celui des nombres.
fn entre(chiffres: &[u8], min: &[u8], max: &[u8]) -> bool {
    chiffres.len() == min.len()
        && chiffres.iter().all(u8::is_ascii_digit)
        && (min..=max).contains(&chiffres)
}

pub fn champ_valide(cle: &str, valeur: &str) -> bool {
    match (cle, valeur.as_bytes()) {
        ("byr", annee) => entre(annee, b"1920", b"2002"),
        ("iyr", annee) => entre(annee, b"2010", b"2020"),
        ("eyr", annee) => entre(annee, b"2020", b"2030"),
        ("hgt", [taille @ .., b'c', b'm']) => entre(taille, b"150", b"193"),
        ("hgt", [taille @ .., b'i', b'n']) => entre(taille, b"59", b"76"),
        ("hcl", [b'#', code @ ..]) => {
            code.len() == 6 && code.iter().all(|o| b"0123456789abcdef".contains(o))
        }
        ("ecl", b"amb" | b"blu" | b"brn" | b"gry" | b"grn" | b"hzl" | b"oth") => true,
        ("pid", numero) => entre(numero, b"000000000", b"999999999"),
        _ => !CLES.contains(&cle),
    }
}

pub fn profil_valide(profil: &str) -> bool {
    let champs = profil
        .split_ascii_whitespace()
        .filter_map(|champ| champ.split_once(':'));
    champs
        .filter(|(cle, valeur)| CLES.contains(cle) && champ_valide(cle, valeur))
        .count()
        == CLES.len()
}

pub fn compter_profils_valides(journal: &str) -> usize {
    let lignes: Vec<&str> = journal.lines().collect();
    lignes
        .split(|ligne| ligne.is_empty())
        .filter(|profil| profil_valide(&profil.join(" ")))
        .count()
}
