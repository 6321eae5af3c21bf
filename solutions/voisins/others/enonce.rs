//! Un tas fournit les fleurs les plus proches, et un dictionnaire compte les voix.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Point = (i32, i32);

pub fn ecart((x1, y1): Point, (x2, y2): Point) -> i32 {
    (x1 - x2).pow(2) + (y1 - y2).pow(2)
}

pub fn voisines(herbier: &[(Point, char)], fleur: Point, k: usize) -> Vec<char> {
    let mut tas = BinaryHeap::new();
    for (rang, &(point, espece)) in herbier.iter().enumerate() {
        tas.push((ecart(point, fleur), rang, espece));
        if tas.len() > k {
            tas.pop();
        }
    }
    tas.into_sorted_vec().iter().map(|fiche| fiche.2).collect()
}

pub fn predire(herbier: &[(Point, char)], fleur: Point, k: usize) -> Option<char> {
    let mut urne = HashMap::new();
    for (rang, espece) in voisines(herbier, fleur, k).into_iter().enumerate() {
        urne.entry(espece).or_insert((0, Reverse(rang))).0 += 1;
    }
    urne.keys().copied().max_by_key(|espece| urne[espece])
}
