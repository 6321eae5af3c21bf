//! Le chiffre de César.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le message dont chaque lettre sans accent a avancé de `cle` rangs.
pub fn chiffrer(message: &str, cle: u8) -> String {
    todo!()
}

/// Le message d'origine, à partir du message chiffré avec `cle`.
pub fn dechiffrer(message: &str, cle: u8) -> String {
    todo!()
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
