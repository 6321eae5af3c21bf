//! Les k plus proches voisins.

/// Le carré de la distance entre les points `a` et `b`.
pub fn ecart(a: (i32, i32), b: (i32, i32)) -> i32 {
    /*[ le carré de la distance */
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) /*]*/
}

/// Les espèces des `k` fleurs les plus proches de `fleur`, la plus proche en tête.
pub fn voisines(herbier: &[((i32, i32), char)], fleur: (i32, i32), k: usize) -> Vec<char> {
    let mut proches: Vec<((i32, i32), char)> = herbier.to_vec();
    /*[ trier de la plus proche à la plus lointaine */
    proches.sort_by_key(|&(point, _)| ecart(point, fleur));
    /*]*/
    /*[ ne garder que les voisines */
    proches.truncate(k);
    /*]*/
    proches.iter().map(|&(_, espece)| espece).collect()
}

/// L'espèce qu'élisent les `k` voisines de `fleur`, s'il y en a.
pub fn predire(herbier: &[((i32, i32), char)], fleur: (i32, i32), k: usize) -> Option<char> {
    let especes: Vec<char> = voisines(herbier, fleur, k);
    let mut gagnante: Option<char> = None;
    let mut record: usize = 0;
    for &espece in &especes {
        let voix: usize =
            /*[ ses voix */ especes.iter().filter(|&&autre| autre == espece).count() /*]*/;
        /*[ retenir cette espèce si elle prend la tête */
        if voix > record {
            record = voix;
            gagnante = Some(espece);
        }
        /*]*/
    }
    gagnante
}
