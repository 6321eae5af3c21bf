//! Une récursivité qui retient, dans un dictionnaire, le butin des salles déjà explorées.

use std::collections::HashMap;

type Salle = (usize, usize);

fn explorer(etages: &[Vec<u32>], (etage, i): Salle, carnet: &mut HashMap<Salle, u32>) -> u32 {
    if etage == etages.len() {
        return 0;
    }
    if let Some(&butin) = carnet.get(&(etage, i)) {
        return butin;
    }
    let gauche = explorer(etages, (etage + 1, i), carnet);
    let droite = explorer(etages, (etage + 1, i + 1), carnet);
    let butin = etages[etage][i] + gauche.max(droite);
    carnet.insert((etage, i), butin);
    butin
}

pub fn meilleur_butin(etages: &[Vec<u32>]) -> u32 {
    explorer(etages, (0, 0), &mut HashMap::new())
}

pub fn butin_du_plan(plan: &str) -> u32 {
    let lire = |ligne: &str| ligne.split(' ').flat_map(str::parse).collect();
    meilleur_butin(&plan.lines().map(lire).collect::<Vec<Vec<u32>>>())
}
