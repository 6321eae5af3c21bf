//! Le rendu de monnaie.

/// Les couples `(valeur, nombre)` que donne l'algorithme glouton, s'il aboutit.
/// `caisse` contient des couples `(valeur, stock)`, par valeur décroissante.
pub fn rendre(somme: u32, caisse: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    let mut rendu: Vec<(u32, u32)> = Vec::new();
    let mut reste: u32 = somme;
    for &(valeur, stock) in caisse {
        let nombre: u32 = /*[ le nombre de pièces à donner */ stock.min(reste / valeur) /*]*/;
        /*[ noter ces pièces dans le rendu, si besoin */
        if nombre > 0 {
            rendu.push((valeur, nombre));
        }
        /*]*/
        /*[ mettre à jour ce qui reste à rendre */
        reste -= nombre * valeur;
        /*]*/
    }
    /*[ le rendu, si le compte est bon */
    if reste == 0 { Some(rendu) } else { None } /*]*/
}
