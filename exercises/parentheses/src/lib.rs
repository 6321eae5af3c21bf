//! Une pile et des parenthèses.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Une pile de caractères : le dernier entré est le premier sorti.
#[derive(Debug, Default)]
pub struct Pile {
    /// Du fond de la pile à son sommet.
    elements: Vec<char>,
}

impl Pile {
    /// Une pile vide.
    pub fn new() -> Pile {
        Pile {
            elements: Vec::new(),
        }
    }

    /// Pose `element` au sommet.
    pub fn empiler(&mut self, element: char) {
        todo!("trou 1 : poser cet élément au sommet");
    }

    /// Retire le sommet et le renvoie, s'il existe.
    pub fn depiler(&mut self) -> Option<char> {
        todo!("trou 2 : le sommet, retiré de la pile")
    }

    /// Le sommet, s'il existe. La pile ne change pas.
    pub fn sommet(&self) -> Option<char> {
        todo!("trou 3 : le sommet, laissé en place")
    }

    /// Indique si la pile ne contient rien.
    pub fn est_vide(&self) -> bool {
        todo!("trou 4 : la pile est vide")
    }
}

/// Le symbole ouvrant que referme `caractere`, si c'est un symbole fermant.
fn ouvrant_de(caractere: char) -> Option<char> {
    match caractere {
        ')' => Some('('),
        ']' => Some('['),
        '}' => Some('{'),
        _ => None,
    }
}

/// Indique si les parenthèses, crochets et accolades de `texte` sont bien refermés.
pub fn bien_parenthese(texte: &str) -> bool {
    let mut pile = Pile::new();
    for caractere in texte.chars() {
        // `matches!` indique si une valeur correspond à un motif, comme dans un `match`.
        if matches!(caractere, '(' | '[' | '{') {
            todo!("trou 5 : traiter un symbole ouvrant");
        } else if let Some(attendu) = ouvrant_de(caractere) {
            todo!("trou 6 : traiter un symbole fermant")
        }
    }
    todo!("trou 7 : le verdict, une fois le texte lu")
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{Pile, bien_parenthese};

    #[test]
    fn test_dernier_entre_premier_sorti() {
        let essai = |lettres: &str| {
            let mut pile = Pile::new();
            for lettre in lettres.chars() {
                pile.empiler(lettre);
            }
            format!("{:?}", (pile.sommet(), pile.depiler(), pile.est_vide()))
        };
        assert_eq!(essai("abc"), "(Some('c'), Some('c'), false)");
        assert_eq!(essai("z"), "(Some('z'), Some('z'), true)");
        assert_eq!(essai(""), "(None, None, true)");
    }

    #[test]
    fn test_quelques_textes() {
        assert!(bien_parenthese("f(t[0])"));
        assert!(!bien_parenthese("f(t[0)]"));
        assert!(bien_parenthese("{a}(b)"));
        assert!(!bien_parenthese("(a"));
    }
}
