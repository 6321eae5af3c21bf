//! Avec un tas pour les voisines et un dictionnaire pour le vote.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

type Point = (i32, i32);

pub fn ecart((x1, y1): Point, (x2, y2): Point) -> i32 {
    (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1)
}

pub fn voisines(herbier: &[(Point, char)], fleur: Point, k: usize) -> Vec<char> {
    let mut tas = BinaryHeap::new();
    for (rang, &(point, espece)) in herbier.iter().enumerate() {
        tas.push((ecart(fleur, point), rang, espece));
        if tas.len() > k {
            tas.pop();
        }
    }
    tas.into_sorted_vec().into_iter().map(|v| v.2).collect()
}

pub fn predire(herbier: &[(Point, char)], fleur: Point, k: usize) -> Option<char> {
    let mut urne = HashMap::new();
    for (rang, espece) in voisines(herbier, fleur, k).into_iter().enumerate() {
        urne.entry(espece).or_insert((0, Reverse(rang))).0 += 1;
    }
    urne.into_iter()
        .max_by_key(|&(_, score)| score)
        .map(|(espece, _)| espece)
}
