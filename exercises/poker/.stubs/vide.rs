//! Classer et départager des mains de poker.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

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

/// La catégorie d'une main de cinq cartes, telle que `"5H 5C 6S 7S KD"`.
pub fn categorie(main: &str) -> Categorie {
    todo!()
}

/// Le joueur, 1 ou 2, qui gagne une manche de dix cartes.
pub fn gagnant(manche: &str) -> u8 {
    todo!()
}

/// Le nombre de manches, une par ligne, que gagne le joueur 1.
pub fn victoires_joueur_1(manches: &str) -> usize {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{categorie, gagnant, victoires_joueur_1};

    #[test]
    fn test_categories_de_l_exemple() {
        assert_eq!(format!("{:?}", categorie("5H 5C 6S 7S KD")), "Paire");
        assert_eq!(format!("{:?}", categorie("5D 8C 9S JS AC")), "CarteHaute");
        assert_eq!(format!("{:?}", categorie("2D 9C AS AH AC")), "Brelan");
        assert_eq!(format!("{:?}", categorie("3D 6D 7D TD QD")), "Couleur");
        assert_eq!(format!("{:?}", categorie("2H 2D 4C 4D 4S")), "Full");
    }

    #[test]
    fn test_gagnants_de_l_exemple() {
        assert_eq!(gagnant("5H 5C 6S 7S KD 2C 3S 8S 8D TD"), 2);
        assert_eq!(gagnant("5D 8C 9S JS AC 2C 5C 7D 8S QH"), 1);
        assert_eq!(gagnant("2D 9C AS AH AC 3D 6D 7D TD QD"), 2);
        assert_eq!(gagnant("4D 6S 9H QH QC 3D 6D 7H QD QS"), 1);
        assert_eq!(gagnant("2H 2D 4C 4D 4S 3C 3D 3S 9S 9D"), 1);
    }

    #[test]
    fn test_victoires_de_l_exemple() {
        assert_eq!(
            victoires_joueur_1(
                "5H 5C 6S 7S KD 2C 3S 8S 8D TD\n5D 8C 9S JS AC 2C 5C 7D 8S QH\n2D 9C AS AH AC 3D 6D 7D TD QD\n4D 6S 9H QH QC 3D 6D 7H QD QS\n2H 2D 4C 4D 4S 3C 3D 3S 9S 9D\n"
            ),
            3
        );
        assert_eq!(
            victoires_joueur_1("5H 5C 6S 7S KD 2C 3S 8S 8D TD\n5D 8C 9S JS AC 2C 5C 7D 8S QH"),
            1
        );
    }
}
