//! Sans compteur : la bibliothèque découpe le texte en plages, et le code en morceaux.

pub fn compresser(texte: &str) -> String {
    let caracteres: Vec<char> = texte.chars().collect();
    caracteres
        .chunk_by(|a, b| a == b)
        .map(|plage| format!("{}{}", plage.len(), plage[0]))
        .collect()
}

pub fn decompresser(code: &str) -> String {
    let longueurs = code.split(|c: char| !c.is_ascii_digit());
    let caracteres = code.matches(|c: char| !c.is_ascii_digit());
    caracteres
        .zip(longueurs)
        .map(|(caractere, longueur)| caractere.repeat(longueur.parse().unwrap()))
        .collect()
}
