//! Une pile et des parenthèses.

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
        /*[ poser cet élément au sommet */
        self.elements.push(element);
        /*]*/
    }

    /// Retire le sommet et le renvoie, s'il existe.
    pub fn depiler(&mut self) -> Option<char> {
        /*[ le sommet, retiré de la pile */
        self.elements.pop() /*]*/
    }

    /// Le sommet, s'il existe. La pile ne change pas.
    pub fn sommet(&self) -> Option<char> {
        /*[ le sommet, laissé en place */
        self.elements.last().copied() /*]*/
    }

    /// Indique si la pile ne contient rien.
    pub fn est_vide(&self) -> bool {
        /*[ la pile est vide */
        self.elements.is_empty() /*]*/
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
            /*[ traiter un symbole ouvrant */
            pile.empiler(caractere);
            /*]*/
        } else if let Some(attendu) = ouvrant_de(caractere) {
            /*[ traiter un symbole fermant */
            let dernier: Option<char> = pile.depiler();
            if dernier != Some(attendu) {
                return false;
            }
            /*]*/
        }
    }
    /*[ le verdict, une fois le texte lu */
    pile.est_vide() /*]*/
}
