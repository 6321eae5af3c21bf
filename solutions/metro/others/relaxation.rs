//! Sans file : améliore les chemins connus jusqu'à ce que plus rien ne change.

fn chemins(plan: &[Vec<usize>], depart: usize) -> Vec<Option<Vec<usize>>> {
    let mut meilleurs = vec![None; plan.len()];
    meilleurs[depart] = Some(vec![depart]);
    let mut progres = true;
    while std::mem::take(&mut progres) {
        for (station, voisines) in plan.iter().enumerate() {
            let Some(chemin) = meilleurs[station].clone() else {
                continue;
            };
            for &v in voisines {
                if meilleurs[v]
                    .as_ref()
                    .is_none_or(|ancien| ancien.len() > chemin.len() + 1)
                {
                    meilleurs[v] = Some([&chemin[..], &[v]].concat());
                    progres = true;
                }
            }
        }
    }
    meilleurs
}

pub fn distances(plan: &[Vec<usize>], depart: usize) -> Vec<Option<usize>> {
    chemins(plan, depart)
        .into_iter()
        .map(|chemin| Some(chemin?.len() - 1))
        .collect()
}

pub fn trajet(plan: &[Vec<usize>], depart: usize, arrivee: usize) -> Option<Vec<usize>> {
    chemins(plan, depart).swap_remove(arrivee)
}
