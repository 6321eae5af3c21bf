//! L'arbre binaire de recherche.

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
                /*[ accrocher un nouveau nœud */
                self.racine = Some(Box::new(Noeud {
                    valeur,
                    gauche: Arbre::new(),
                    droite: Arbre::new(),
                }));
                /*]*/
            }
            Some(noeud) => {
                /*[ insérer du bon côté, si besoin */
                match valeur.cmp(&noeud.valeur) {
                    Ordering::Less => noeud.gauche.inserer(valeur),
                    Ordering::Greater => noeud.droite.inserer(valeur),
                    Ordering::Equal => {}
                }
                /*]*/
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
                /*[ la réponse pour une valeur plus grande */
                noeud.droite.contient(valeur) /*]*/
            }
            Ordering::Equal => true,
        }
    }

    /// Le nombre de nœuds du plus long chemin qui descend de la racine.
    pub fn hauteur(&self) -> usize {
        let Some(noeud) = &self.racine else {
            return /*[ la hauteur sans aucun nœud */ 0 /*]*/;
        };
        /*[ la hauteur à partir de ce nœud */
        1 + noeud.gauche.hauteur().max(noeud.droite.hauteur()) /*]*/
    }

    /// Les valeurs de l'arbre, dans l'ordre du parcours infixe.
    pub fn infixe(&self) -> Vec<i32> {
        let mut valeurs: Vec<i32> = Vec::new();
        if let Some(noeud) = &self.racine {
            /*[ ajouter les valeurs de ce nœud et de ses sous-arbres */
            valeurs.extend(noeud.gauche.infixe());
            valeurs.push(noeud.valeur);
            valeurs.extend(noeud.droite.infixe());
            /*]*/
        }
        valeurs
    }
}
