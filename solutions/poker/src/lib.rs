//! Classer et départager des mains de poker.

/// Les catégories de mains, de la plus faible à la plus forte.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

/// Le rang de l'as.
const AS: u8 = 14;

/// Une carte : son rang, de 2 à 14, et la lettre de sa couleur.
struct Carte {
    rang: u8,
    couleur: char,
}

/// Lit une carte telle que `"KD"`.
fn lire_carte(texte: &str) -> Carte {
    let &[rang, couleur] = texte.as_bytes() else {
        panic!("carte illisible : {texte}");
    };
    let rang = match rang {
        b'2'..=b'9' => rang - b'0',
        b'T' => 10,
        b'J' => 11,
        b'Q' => 12,
        b'K' => 13,
        b'A' => AS,
        _ => panic!("rang inconnu : {texte}"),
    };
    let couleur = char::from(couleur);
    Carte { rang, couleur }
}

/// Lit des cartes séparées par des espaces.
fn lire_cartes(texte: &str) -> Vec<Carte> {
    texte.split_ascii_whitespace().map(lire_carte).collect()
}

/// Un couple (effectif, rang) par rang présent, du plus décisif au moins décisif.
/// Pour `5H 5C 6S 7S KD` : `[(2, 5), (1, 13), (1, 7), (1, 6)]`.
fn grouper(main: &[Carte]) -> Vec<(usize, u8)> {
    let mut groupes: Vec<(usize, u8)> = Vec::new();
    for carte in main {
        let effectif: usize = /*[ le nombre de cartes de ce rang dans la main */
            main.iter().filter(|autre| autre.rang == carte.rang).count() /*]*/;
        groupes.push((effectif, carte.rang));
    }
    /*[ ranger les groupes, le plus décisif en premier */
    groupes.sort();
    groupes.reverse(); /*]*/
    groupes.dedup();
    groupes
}

/// La catégorie d'une main dont les cinq rangs sont différents.
fn classer_sans_paire(main: &[Carte], plus_haut: u8, plus_bas: u8) -> Categorie {
    let quinte: bool = /*[ les cinq rangs se suivent */ plus_haut - plus_bas == 4 /*]*/;
    let couleur: bool = /*[ les cinq cartes sont de la même couleur */
        main.windows(2).all(|duo| duo[0].couleur == duo[1].couleur) /*]*/;
    /*[ la catégorie, selon quinte, couleur et plus_haut */
    match (quinte, couleur) {
        (true, true) if plus_haut == AS => Categorie::QuinteFlushRoyale,
        (true, true) => Categorie::QuinteFlush,
        (false, true) => Categorie::Couleur,
        (true, false) => Categorie::Quinte,
        (false, false) => Categorie::CarteHaute,
    } /*]*/
}

/// La catégorie d'une main, dont `groupes` donne les groupes.
fn classer(main: &[Carte], groupes: &[(usize, u8)]) -> Categorie {
    if let [(_, plus_haut), _, _, _, (_, plus_bas)] = *groupes {
        return classer_sans_paire(main, plus_haut, plus_bas);
    }
    // Il reste les mains où un rang au moins se répète.
    /*[ la catégorie, selon les effectifs des groupes */
    match groupes {
        [(4, _), ..] => Categorie::Carre,
        [(3, _), (2, _)] => Categorie::Full,
        [(3, _), ..] => Categorie::Brelan,
        [(2, _), (2, _), ..] => Categorie::DeuxPaires,
        _ => Categorie::Paire,
    } /*]*/
}

/// La catégorie d'une main de cinq cartes, telle que `"5H 5C 6S 7S KD"`.
pub fn categorie(main: &str) -> Categorie {
    let cartes = lire_cartes(main);
    classer(&cartes, &grouper(&cartes))
}

/// Le joueur, 1 ou 2, qui gagne une manche de dix cartes.
pub fn gagnant(manche: &str) -> u8 {
    let cartes = lire_cartes(manche);
    let (main_1, main_2) = cartes.split_at(5);
    let groupes_1 = grouper(main_1);
    let groupes_2 = grouper(main_2);
    /*[ comparer les deux mains et donner le numéro du gagnant */
    let force_1 = (classer(main_1, &groupes_1), groupes_1);
    let force_2 = (classer(main_2, &groupes_2), groupes_2);
    if force_1 > force_2 { 1 } else { 2 } /*]*/
}

/// Le nombre de manches, une par ligne, que gagne le joueur 1.
pub fn victoires_joueur_1(manches: &str) -> usize {
    /*[ compter les manches que gagne le joueur 1 */
    manches.lines().filter(|ligne| gagnant(ligne) == 1).count() /*]*/
}
