//! L'arbre binaire de recherche.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::cmp::Ordering;

/// Un arbre binaire de recherche, sans doublon.
#[derive(Debug, Default)]
pub struct Arbre {
    /// `None` pour l'arbre vide.
    racine: Option<Box<Noeud>>,
}

/// Une valeur, avec les plus petites à sa gauche et les plus grandes à sa droite.
#[derive(Debug)]
struct Noeud {
    valeur: i32,
    gauche: Arbre,
    droite: Arbre,
}

impl Arbre {
    /// Un arbre vide.
    pub fn new() -> Arbre {
        Arbre { racine: None }
    }

    /// Ajoute `valeur` à l'arbre, si elle n'y est pas déjà.
    pub fn inserer(&mut self, valeur: i32) {
        match &mut self.racine {
            None => {
                todo!("trou 1 : accrocher un nouveau nœud");
            }
            Some(noeud) => {
                todo!("trou 2 : insérer du bon côté, si besoin")
            }
        }
    }

    /// Indique si `valeur` est dans l'arbre.
    pub fn contient(&self, valeur: i32) -> bool {
        // `let … else` extrait le nœud ou, si l'arbre est vide, exécute le `else`.
        let Some(noeud) = &self.racine else {
            return false;
        };
        match valeur.cmp(&noeud.valeur) {
            Ordering::Less => noeud.gauche.contient(valeur),
            Ordering::Greater => {
                todo!("trou 3 : la réponse pour une valeur plus grande")
            }
            Ordering::Equal => true,
        }
    }

    /// Le nombre de nœuds du plus long chemin qui descend de la racine.
    pub fn hauteur(&self) -> usize {
        let Some(noeud) = &self.racine else {
            return todo!("trou 4 : la hauteur sans aucun nœud");
        };
        todo!("trou 5 : la hauteur à partir de ce nœud")
    }

    /// Les valeurs de l'arbre, dans l'ordre du parcours infixe.
    pub fn infixe(&self) -> Vec<i32> {
        let mut valeurs: Vec<i32> = Vec::new();
        if let Some(noeud) = &self.racine {
            todo!("trou 6 : ajouter les valeurs de ce nœud et de ses sous-arbres");
        }
        valeurs
    }
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::Arbre;

    #[test]
    fn test_inserer_et_parcourir() {
        let essai = |valeurs: Vec<i32>| {
            let mut arbre = Arbre::new();
            for valeur in valeurs {
                arbre.inserer(valeur);
            }
            format!("{:?}", arbre.infixe())
        };
        assert_eq!(essai(vec![5, 2, 8, 4, 2]), "[2, 4, 5, 8]");
        assert_eq!(essai(vec![3, 1, 2]), "[1, 2, 3]");
    }

    #[test]
    fn test_chercher_un_billet() {
        let essai = |valeurs: Vec<i32>, cible: i32| {
            let mut arbre = Arbre::new();
            for valeur in valeurs {
                arbre.inserer(valeur);
            }
            format!("{:?}", arbre.contient(cible))
        };
        assert_eq!(essai(vec![5, 2, 8, 4, 2], 4), "true");
        assert_eq!(essai(vec![5, 2, 8, 4, 2], 7), "false");
        assert_eq!(essai(vec![5, 2, 8, 4, 2], 8), "true");
    }

    #[test]
    fn test_mesurer_la_hauteur() {
        let essai = |valeurs: Vec<i32>| {
            let mut arbre = Arbre::new();
            for valeur in valeurs {
                arbre.inserer(valeur);
            }
            format!("{:?}", arbre.hauteur())
        };
        assert_eq!(essai(vec![5, 2, 8, 4, 2]), "3");
        assert_eq!(essai(vec![5, 2, 8]), "2");
    }
}
