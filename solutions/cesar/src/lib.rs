//! Le chiffre de César.

/// Décale `lettre` dans l'alphabet dont la première lettre a pour code `origine`.
fn decaler(lettre: char, origine: u8, cle: u8) -> char {
    let rang: u8 = /*[ le rang de la lettre, de 0 à 25 */ lettre as u8 - origine /*]*/;
    let nouveau_rang: u8 = /*[ son rang après le décalage */ (rang + cle) % 26 /*]*/;
    char::from(origine + nouveau_rang)
}

/// Le message dont chaque lettre sans accent a avancé de `cle` rangs.
pub fn chiffrer(message: &str, cle: u8) -> String {
    let mut resultat = String::new();
    for caractere in message.chars() {
        let minuscule: bool = /*[ une lettre de a à z */ caractere.is_ascii_lowercase() /*]*/;
        let majuscule: bool = /*[ une lettre de A à Z */ caractere.is_ascii_uppercase() /*]*/;
        if minuscule {
            resultat.push(decaler(caractere, b'a', cle));
        } else if majuscule {
            resultat.push(decaler(caractere, b'A', cle));
        } else {
            resultat.push(caractere);
        }
    }
    resultat
}

/// Le message d'origine, à partir du message chiffré avec `cle`.
pub fn dechiffrer(message: &str, cle: u8) -> String {
    let cle_inverse: u8 = /*[ la clé qui annule le décalage */ 26 - cle % 26 /*]*/;
    chiffrer(message, cle_inverse)
}
