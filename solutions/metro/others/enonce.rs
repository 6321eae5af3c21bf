//! Sans file : Floyd-Warshall, qui autorise les escales une à une.

/// `table[a][b]` : la distance de `a` à `b`, et la station où aller d'abord.
fn table(plan: &[Vec<usize>]) -> Vec<Vec<Option<(usize, usize)>>> {
    let n = plan.len();
    let mut table = vec![vec![None; n]; n];
    for (a, voisines) in plan.iter().enumerate() {
        for &b in voisines {
            table[a][b] = Some((1, b));
        }
        table[a][a] = Some((0, a));
    }
    for escale in 0..n {
        let depuis_escale = table[escale].clone();
        for ligne in &mut table {
            let Some((aller, premiere)) = ligne[escale] else {
                continue;
            };
            for (case, suite) in ligne.iter_mut().zip(&depuis_escale) {
                let Some((reste, _)) = suite else { continue };
                if case.is_none_or(|(connue, _)| aller + reste < connue) {
                    *case = Some((aller + reste, premiere));
                }
            }
        }
    }
    table
}

pub fn distances(plan: &[Vec<usize>], depart: usize) -> Vec<Option<usize>> {
    table(plan)[depart]
        .iter()
        .map(|&case| Some(case?.0))
        .collect()
}

pub fn trajet(plan: &[Vec<usize>], mut depart: usize, arrivee: usize) -> Option<Vec<usize>> {
    let table = table(plan);
    let mut stations = vec![depart];
    while depart != arrivee {
        (_, depart) = table[depart][arrivee]?;
        stations.push(depart);
    }
    Some(stations)
}
