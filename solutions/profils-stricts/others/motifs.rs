//! Sans `parse` : des motifs sur les octets, et des textes comparés dans l'ordre alphabétique.

fn chiffres_entre(octets: &[u8], min: &str, max: &str) -> bool {
    octets.len() == min.len()
        && octets.iter().all(u8::is_ascii_digit)
        && (min.as_bytes()..=max.as_bytes()).contains(&octets)
}

/// `None` pour une clé facultative.
fn verdict(cle: &str, valeur: &str) -> Option<bool> {
    Some(match (cle, valeur.as_bytes()) {
        ("byr", annee) => chiffres_entre(annee, "1920", "2002"),
        ("iyr", annee) => chiffres_entre(annee, "2010", "2020"),
        ("eyr", annee) => chiffres_entre(annee, "2020", "2030"),
        ("hgt", [nombre @ .., b'c', b'm']) => chiffres_entre(nombre, "150", "193"),
        ("hgt", [nombre @ .., b'i', b'n']) => chiffres_entre(nombre, "59", "76"),
        ("hcl", [b'#', code @ ..]) => {
            code.len() == 6 && code.iter().all(|c| b"0123456789abcdef".contains(c))
        }
        ("ecl", b"amb" | b"blu" | b"brn" | b"gry" | b"grn" | b"hzl" | b"oth") => true,
        ("pid", numero) => chiffres_entre(numero, "000000000", "999999999"),
        ("hgt" | "hcl" | "ecl", _) => false,
        _ => return None,
    })
}

pub fn champ_valide(cle: &str, valeur: &str) -> bool {
    verdict(cle, valeur) != Some(false)
}

pub fn profil_valide(profil: &str) -> bool {
    let mut bons = 0;
    for champ in profil.split_ascii_whitespace() {
        let (cle, reste) = champ.split_at(champ.find(':').unwrap());
        if verdict(cle, &reste[1..]) == Some(true) {
            bons += 1;
        }
    }
    bons == 7
}

pub fn compter_profils_valides(journal: &str) -> usize {
    let lignes: Vec<&str> = journal.lines().collect();
    lignes
        .split(|ligne| ligne.is_empty())
        .filter(|profil| profil_valide(&profil.join(" ")))
        .count()
}
