//! La récursion naturelle, depuis le sommet, avec un carnet des salles déjà explorées.

use std::collections::HashMap;

fn explorer(
    etages: &[Vec<u32>],
    salle: (usize, usize),
    carnet: &mut HashMap<(usize, usize), u32>,
) -> u32 {
    let (etage, i) = salle;
    if etage == etages.len() {
        return 0;
    }
    if let Some(&connu) = carnet.get(&salle) {
        return connu;
    }
    let gauche = explorer(etages, (etage + 1, i), carnet);
    let droite = explorer(etages, (etage + 1, i + 1), carnet);
    let butin = etages[etage][i] + if gauche > droite { gauche } else { droite };
    carnet.insert(salle, butin);
    butin
}

pub fn meilleur_butin(etages: &[Vec<u32>]) -> u32 {
    explorer(etages, (0, 0), &mut HashMap::new())
}

pub fn butin_du_plan(plan: &str) -> u32 {
    let mut etages = Vec::new();
    for ligne in plan.trim_end().split('\n') {
        etages.push(ligne.split(' ').flat_map(str::parse).collect());
    }
    meilleur_butin(&etages)
}
