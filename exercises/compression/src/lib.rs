//! Le codage d'un texte par plages de caractères identiques.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le code de `texte` : pour chaque plage, sa longueur puis son caractère.
pub fn compresser(texte: &str) -> String {
    let mut code = String::new();
    let mut suite = texte.chars().peekable();
    while let Some(caractere) = suite.next() {
        let mut longueur: u32 = todo!("trou 1 : la longueur de la plage à cet instant");
        while todo!("trou 2 : le caractère suivant prolonge la plage") {
            suite.next();
            longueur += 1;
        }
        let plage: String = todo!("trou 3 : le code de la plage");
        code.push_str(&plage);
    }
    code
}

/// Le texte d'origine, à partir de son `code`.
pub fn decompresser(code: &str) -> String {
    let mut texte = String::new();
    let mut longueur: u32 = 0;
    for caractere in code.chars() {
        if let Some(chiffre) = caractere.to_digit(10) {
            longueur = todo!("trou 4 : la longueur, avec ce chiffre de plus");
        } else {
            todo!("trou 5 : écrire la plage, et se préparer à lire la suivante");
        }
    }
    texte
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
