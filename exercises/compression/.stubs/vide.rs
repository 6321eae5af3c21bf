//! Le codage d'un texte par plages de caractères identiques.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le code de `texte` : pour chaque plage, sa longueur puis son caractère.
pub fn compresser(texte: &str) -> String {
    todo!()
}

/// Le texte d'origine, à partir de son `code`.
pub fn decompresser(code: &str) -> String {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{compresser, decompresser};

    #[test]
    fn test_compresser_l_exemple() {
        assert_eq!(compresser("###.."), "3#2.");
        assert_eq!(compresser("...#~~~~~~~~~~~~.."), "3.1#12~2.");
    }

    #[test]
    fn test_decompresser_l_exemple() {
        assert_eq!(decompresser("3#2."), "###..");
        assert_eq!(decompresser("3.1#12~2."), "...#~~~~~~~~~~~~..");
    }
}
