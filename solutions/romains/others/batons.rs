//! Sans arithmétique : des bâtons que l'on regroupe, ou que l'on dégroupe pour les compter.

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
    let batons = "I".repeat(nombre as usize);
    REGROUPEMENTS
        .iter()
        .fold(batons, |texte, (long, court)| texte.replace(long, court))
}

pub fn depuis_romain(romain: &str) -> u32 {
    let batons = REGROUPEMENTS
        .iter()
        .rfold(romain.to_string(), |texte, (long, court)| {
            texte.replace(court, long)
        });
    batons.len() as u32
}
