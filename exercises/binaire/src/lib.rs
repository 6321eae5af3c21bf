//! Aller-retour en binaire.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// L'écriture binaire de `nombre`, sans zéro inutile à gauche.
pub fn en_binaire(nombre: u32) -> String {
    if nombre == 0 {
        return todo!("trou 1 : le texte pour zéro");
    }
    let mut bits = String::new();
    let mut quotient: u32 = nombre;
    while todo!("trou 2 : il reste des bits à écrire") {
        let bit: char = todo!("trou 3 : le prochain bit");
        todo!("trou 4 : placer ce bit et passer au quotient suivant");
    }
    bits
}

/// Le nombre que représente `bits`, si c'est une écriture binaire.
pub fn depuis_binaire(bits: &str) -> Option<u32> {
    if bits.is_empty() {
        return None;
    }
    let mut nombre: u32 = 0;
    for caractere in bits.chars() {
        let bit: u32 = todo!("trou 5 : la valeur du bit, ou quitter en cas de caractère invalide");
        nombre = todo!("trou 6 : le nombre lu, ce bit compris");
    }
    Some(nombre)
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{depuis_binaire, en_binaire};

    #[test]
    fn test_ecrire_un_nombre() {
        assert_eq!(en_binaire(13), "1101");
        assert_eq!(en_binaire(5), "101");
        assert_eq!(en_binaire(6), "110");
    }

    #[test]
    fn test_lire_un_nombre() {
        assert_eq!(depuis_binaire("1101"), Some(13));
        assert_eq!(depuis_binaire("110"), Some(6));
        assert_eq!(depuis_binaire("1201"), None);
    }
}
