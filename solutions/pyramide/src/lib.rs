//! Le meilleur chemin dans une pyramide de nombres.

/// Le plus grand butin d'un chemin du sommet à la base.
pub fn meilleur_butin(etages: &[Vec<u32>]) -> u32 {
    let (base, dessus) = etages.split_last().expect("au moins un étage");
    // Pour chaque salle du dernier étage traité : le meilleur butin en partant d'elle.
    let mut butins: Vec<u32> = /*[ les butins en partant de la base */ base.clone() /*]*/;
    let a_traiter: Vec<&Vec<u32>> = /*[ les autres étages, dans le bon ordre */
        dessus.iter().rev().collect() /*]*/;
    for etage in a_traiter {
        let mut nouveaux: Vec<u32> = Vec::new();
        for (i, &pieces) in etage.iter().enumerate() {
            let butin: u32 = /*[ le meilleur butin en partant de cette salle */
                pieces + butins[i].max(butins[i + 1]) /*]*/;
            nouveaux.push(butin);
        }
        butins = nouveaux;
    }
    /*[ le meilleur butin en partant du sommet */
    butins[0] /*]*/
}

/// Lit une ligne du plan, telle que `"1 2 8"`.
fn lire_etage(ligne: &str) -> Vec<u32> {
    /*[ les nombres de la ligne */
    ligne
        .split_whitespace()
        .map(|nombre| nombre.parse().expect("un nombre de pièces"))
        .collect() /*]*/
}

/// Le plus grand butin de la pyramide que décrit `plan`, un étage par ligne.
pub fn butin_du_plan(plan: &str) -> u32 {
    let etages: Vec<Vec<u32>> = plan.lines().map(lire_etage).collect();
    meilleur_butin(&etages)
}
