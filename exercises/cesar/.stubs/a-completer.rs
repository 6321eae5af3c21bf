//! Le chiffre de César.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Décale `lettre` dans l'alphabet dont la première lettre a pour code `origine`.
fn decaler(lettre: char, origine: u8, cle: u8) -> char {
    let rang: u8 = todo!("trou 1 : le rang de la lettre, de 0 à 25");
    let nouveau_rang: u8 = todo!("trou 2 : son rang après le décalage");
    char::from(origine + nouveau_rang)
}

/// Le message dont chaque lettre sans accent a avancé de `cle` rangs.
pub fn chiffrer(message: &str, cle: u8) -> String {
    let mut resultat = String::new();
    for caractere in message.chars() {
        let minuscule: bool = todo!("trou 3 : une lettre de a à z");
        let majuscule: bool = todo!("trou 4 : une lettre de A à Z");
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
    let cle_inverse: u8 = todo!("trou 5 : la clé qui annule le décalage");
    chiffrer(message, cle_inverse)
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{chiffrer, dechiffrer};

    #[test]
    fn test_chiffrer_l_exemple() {
        assert_eq!(chiffrer("abc", 1), "bcd");
        assert_eq!(chiffrer("Zoé a 2 clés.", 3), "Cré d 2 foév.");
    }

    #[test]
    fn test_dechiffrer_l_exemple() {
        assert_eq!(dechiffrer("bcd", 1), "abc");
        assert_eq!(dechiffrer("Cré d 2 foév.", 3), "Zoé a 2 clés.");
    }
}
