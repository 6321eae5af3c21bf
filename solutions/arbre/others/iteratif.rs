//! Sans récursivité : des boucles, et une pile pour le parcours.

#[derive(Default)]
pub struct Arbre(Option<Box<Noeud>>);

struct Noeud {
    valeur: i32,
    enfants: [Arbre; 2],
}

impl Arbre {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn inserer(&mut self, valeur: i32) {
        let mut place = &mut self.0;
        while let Some(noeud) = place {
            if noeud.valeur == valeur {
                return;
            }
            place = &mut noeud.enfants[usize::from(valeur > noeud.valeur)].0;
        }
        let enfants = Default::default();
        *place = Some(Box::new(Noeud { valeur, enfants }));
    }

    pub fn contient(&self, valeur: i32) -> bool {
        std::iter::successors(self.0.as_deref(), |noeud| {
            noeud.enfants[usize::from(valeur > noeud.valeur)]
                .0
                .as_deref()
        })
        .any(|noeud| noeud.valeur == valeur)
    }

    pub fn hauteur(&self) -> usize {
        let mut niveau: Vec<&Noeud> = self.0.as_deref().into_iter().collect();
        let mut niveaux = 0;
        while !niveau.is_empty() {
            niveaux += 1;
            let enfants = niveau.into_iter().flat_map(|noeud| &noeud.enfants);
            niveau = enfants.filter_map(|arbre| arbre.0.as_deref()).collect();
        }
        niveaux
    }

    pub fn infixe(&self) -> Vec<i32> {
        let (mut valeurs, mut pile, mut arbre) = (vec![], vec![], self);
        loop {
            while let Some(noeud) = &arbre.0 {
                pile.push(noeud);
                arbre = &noeud.enfants[0];
            }
            let Some(noeud) = pile.pop() else {
                return valeurs;
            };
            valeurs.push(noeud.valeur);
            arbre = &noeud.enfants[1];
        }
    }
}
