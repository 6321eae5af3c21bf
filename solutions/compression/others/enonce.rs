//! On rogne le texte plage par plage, et l'on découpe le code après chaque caractère.

pub fn compresser(texte: &str) -> String {
    let Some(premier) = texte.chars().next() else {
        return String::new();
    };
    let reste = texte.trim_start_matches(premier);
    let longueur = (texte.len() - reste.len()) / premier.len_utf8();
    format!("{longueur}{premier}{}", compresser(reste))
}

pub fn decompresser(code: &str) -> String {
    code.split_inclusive(|c: char| !c.is_ascii_digit())
        .map(|plage| {
            let caractere = plage.trim_start_matches(|c: char| c.is_ascii_digit());
            let longueur = &plage[..plage.len() - caractere.len()];
            caractere.repeat(longueur.parse().expect("une longueur en décimal"))
        })
        .collect()
}
