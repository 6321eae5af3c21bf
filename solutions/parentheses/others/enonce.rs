//! La pile est une `String`, où chaque symbole fermant annule l'ouvrant qui lui répond.

#[derive(Default)]
pub struct Pile {
    contenu: String,
}

impl Pile {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn empiler(&mut self, element: char) {
        self.contenu.push(element);
    }

    pub fn depiler(&mut self) -> Option<char> {
        self.contenu.pop()
    }

    pub fn sommet(&self) -> Option<char> {
        self.contenu.chars().next_back()
    }

    pub fn est_vide(&self) -> bool {
        self.contenu.is_empty()
    }
}

pub fn bien_parenthese(texte: &str) -> bool {
    let mut pile = Pile::new();
    for symbole in texte.chars().filter(|&c| "()[]{}".contains(c)) {
        if let (Some('('), ')') | (Some('['), ']') | (Some('{'), '}') = (pile.sommet(), symbole) {
            pile.depiler();
        } else {
            pile.empiler(symbole);
        }
    }
    pile.est_vide()
}
