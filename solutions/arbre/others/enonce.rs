//! Sans `Box` ni récursivité : les nœuds sont dans un `Vec` et se désignent par leur indice.

pub struct Noeud {
    valeur: i32,
    profondeur: usize,
    enfants: [Option<usize>; 2],
}

#[derive(Default)]
pub struct Arbre {
    noeuds: Vec<Noeud>,
}

impl Arbre {
    pub fn new() -> Self {
        Self::default()
    }

    fn racine(&self) -> Option<usize> {
        (!self.noeuds.is_empty()).then_some(0)
    }

    /// Le nœud qui porte `valeur` ou, à défaut, celui auquel l'accrocher.
    fn descendre(&self, valeur: i32) -> Option<usize> {
        std::iter::successors(self.racine(), |&i| {
            let noeud = &self.noeuds[i];
            noeud.enfants[usize::from(valeur > noeud.valeur)].filter(|_| valeur != noeud.valeur)
        })
        .last()
    }

    pub fn inserer(&mut self, valeur: i32) {
        let nouveau = self.noeuds.len();
        let mut profondeur = 1;
        if let Some(i) = self.descendre(valeur) {
            let parent = &mut self.noeuds[i];
            if parent.valeur == valeur {
                return;
            }
            parent.enfants[usize::from(valeur > parent.valeur)] = Some(nouveau);
            profondeur += parent.profondeur;
        }
        self.noeuds.push(Noeud {
            valeur,
            profondeur,
            enfants: [None; 2],
        });
    }

    pub fn contient(&self, valeur: i32) -> bool {
        self.descendre(valeur)
            .is_some_and(|i| self.noeuds[i].valeur == valeur)
    }

    pub fn hauteur(&self) -> usize {
        self.noeuds.iter().map(|n| n.profondeur).max().unwrap_or(0)
    }

    pub fn infixe(&self) -> Vec<i32> {
        let mut valeurs = Vec::new();
        let mut en_attente = Vec::new();
        let mut courant = self.racine();
        loop {
            while let Some(i) = courant {
                en_attente.push(&self.noeuds[i]);
                courant = self.noeuds[i].enfants[0];
            }
            let Some(noeud) = en_attente.pop() else {
                return valeurs;
            };
            valeurs.push(noeud.valeur);
            courant = noeud.enfants[1];
        }
    }
}
