//! Comme un berger : on aligne des bâtons, puis on les regroupe par remplacements.

const REGROUPEMENTS: [(&str, &str); 12] = [
    ("IIIII", "V"),
    ("VV", "X"),
    ("XXXXX", "L"),
    ("LL", "C"),
    ("CCCCC", "D"),
    ("DD", "M"),
    ("DCCCC", "CM"),
    ("CCCC", "CD"),
    ("LXXXX", "XC"),
    ("XXXX", "XL"),
    ("VIIII", "IX"),
    ("IIII", "IV"),
];

pub fn en_romain(nombre: u32) -> String {
    let mut texte = "I".repeat(nombre as usize);
    for (long, court) in REGROUPEMENTS {
        texte = texte.replace(long, court);
    }
    texte
}

pub fn depuis_romain(romain: &str) -> u32 {
    let mut texte = romain.to_string();
    for (long, court) in REGROUPEMENTS.into_iter().rev() {
        texte = texte.replace(court, long);
    }
    texte.len() as u32
}
