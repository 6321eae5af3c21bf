//! La pile est une chaîne, et le texte est vérifié en effaçant les paires.

#[derive(Default)]
pub struct Pile(String);

impl Pile {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn empiler(&mut self, element: char) {
        self.0.insert(0, element);
    }

    pub fn depiler(&mut self) -> Option<char> {
        (!self.est_vide()).then(|| self.0.remove(0))
    }

    pub fn sommet(&self) -> Option<char> {
        self.0.chars().next()
    }

    pub fn est_vide(&self) -> bool {
        self.sommet().is_none()
    }
}

pub fn bien_parenthese(texte: &str) -> bool {
    let mut reste: String = texte.chars().filter(|&c| "()[]{}".contains(c)).collect();
    while let Some(debut) = ["()", "[]", "{}"]
        .iter()
        .find_map(|paire| reste.find(paire))
    {
        reste.replace_range(debut..debut + 2, "");
    }
    reste.is_empty()
}
