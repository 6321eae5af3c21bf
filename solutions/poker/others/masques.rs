//! Sans tri : des ensembles de rangs codés sur des bits, et un entier par main.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Categorie {
    CarteHaute,
    Paire,
    DeuxPaires,
    Brelan,
    Quinte,
    Couleur,
    Full,
    Carre,
    QuinteFlush,
    QuinteFlushRoyale,
}

/// L'élément `n` est l'ensemble des rangs vus plus de `n` fois.
fn rangs_vus(main: &str) -> [u64; 4] {
    let mut vus = [0; 4];
    for rang in main.chars().step_by(3) {
        let bit = 1 << "23456789TJQKA".find(rang).unwrap();
        *vus.iter_mut().find(|rangs| **rangs & bit == 0).unwrap() |= bit;
    }
    vus
}

pub fn categorie(main: &str) -> Categorie {
    let [rangs, paires, brelans, carres] = rangs_vus(main);
    let couleur = main.matches(&main[1..2]).count() == 5;
    let quinte = rangs >> rangs.trailing_zeros() == 0b11111;
    if couleur && rangs == 0b11111 << 8 {
        Categorie::QuinteFlushRoyale
    } else if couleur && quinte {
        Categorie::QuinteFlush
    } else if carres != 0 {
        Categorie::Carre
    } else if brelans != 0 && paires != brelans {
        Categorie::Full
    } else if couleur {
        Categorie::Couleur
    } else if quinte {
        Categorie::Quinte
    } else if brelans != 0 {
        Categorie::Brelan
    } else if paires.count_ones() == 2 {
        Categorie::DeuxPaires
    } else if paires != 0 {
        Categorie::Paire
    } else {
        Categorie::CarteHaute
    }
}

fn note(main: &str) -> u64 {
    let vus = rangs_vus(main).into_iter().rev();
    vus.fold(categorie(main) as u64, |note, rangs| note << 13 | rangs)
}

pub fn gagnant(manche: &str) -> u8 {
    1 + u8::from(note(&manche[..14]) < note(&manche[15..]))
}

pub fn victoires_joueur_1(manches: &str) -> usize {
    let mut victoires = 0;
    for manche in manches.split_terminator('\n') {
        victoires += usize::from(2 - gagnant(manche));
    }
    victoires
}
