//! Le plus court trajet en métro.

use std::collections::VecDeque;

/// La distance de `depart` à chaque station, `None` pour celles hors d'atteinte.
pub fn distances(plan: &[Vec<usize>], depart: usize) -> Vec<Option<usize>> {
    let mut connues: Vec<Option<usize>> = vec![None; plan.len()];
    // Les stations dont il reste à examiner les voisines, avec leur distance.
    let mut attente: VecDeque<(usize, usize)> = VecDeque::new();
    /*[ noter le départ et le mettre en attente */
    connues[depart] = Some(0);
    attente.push_back((depart, 0));
    /*]*/
    while let Some((station, distance)) = attente.pop_front() {
        for &voisine in &plan[station] {
            let nouvelle: bool = /*[ la voisine est à découvrir */ connues[voisine].is_none() /*]*/;
            if nouvelle {
                /*[ noter sa distance et la mettre en attente */
                connues[voisine] = Some(distance + 1);
                attente.push_back((voisine, distance + 1));
                /*]*/
            }
        }
    }
    connues
}

/// Les stations d'un plus court chemin de `depart` à `arrivee`, s'il en existe un.
pub fn trajet(plan: &[Vec<usize>], depart: usize, arrivee: usize) -> Option<Vec<usize>> {
    let jusqu_au_but: Vec<Option<usize>> = distances(plan, arrivee);
    let longueur: usize = /*[ le nombre de tunnels, ou quitter */ jusqu_au_but[depart]? /*]*/;
    let mut station: usize = depart;
    let mut stations: Vec<usize> = vec![depart];
    // `reste` est le nombre de tunnels qu'il restera à prendre après celui-ci.
    for reste in (0..longueur).rev() {
        /*[ avancer à la bonne voisine et la noter dans le trajet */
        station = *plan[station]
            .iter()
            .find(|&&voisine| jusqu_au_but[voisine] == Some(reste))?;
        stations.push(station);
        /*]*/
    }
    Some(stations)
}
