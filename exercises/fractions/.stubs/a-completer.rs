//! Des fractions exactes.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul};

/// Une fraction réduite, dont le dénominateur est positif.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    numerateur: i64,
    denominateur: i64,
}

/// Le plus grand diviseur commun de `a` et `b`. Il n'est jamais négatif.
fn pgcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { pgcd(b, a % b) }
}

impl Fraction {
    /// La fraction `numerateur / denominateur`, réduite.
    /// Panique si le dénominateur est nul.
    pub fn new(numerateur: i64, denominateur: i64) -> Fraction {
        assert!(denominateur != 0, "le dénominateur est nul");
        let mut diviseur: i64 = todo!("trou 1 : de quoi simplifier");
        todo!("trou 2 : ajuster le diviseur pour obtenir un dénominateur positif");
        Fraction {
            numerateur: numerateur / diviseur,
            denominateur: denominateur / diviseur,
        }
    }

    /// Le couple `(numérateur, dénominateur)`.
    pub fn termes(&self) -> (i64, i64) {
        (self.numerateur, self.denominateur)
    }
}

impl Add for Fraction {
    type Output = Fraction;

    fn add(self, autre: Fraction) -> Fraction {
        let (a, b) = self.termes();
        let (c, d) = autre.termes();
        todo!("trou 3 : la somme de a/b et c/d")
    }
}

impl Mul for Fraction {
    type Output = Fraction;

    fn mul(self, autre: Fraction) -> Fraction {
        todo!("trou 4 : le produit des deux fractions")
    }
}

impl Ord for Fraction {
    fn cmp(&self, autre: &Fraction) -> Ordering {
        let (a, b) = self.termes();
        let (c, d) = autre.termes();
        todo!("trou 5 : a/b comparée à c/d")
    }
}

// Les opérateurs `<` et `>` viennent de ce trait, qui s'en remet à `Ord`.
impl PartialOrd for Fraction {
    fn partial_cmp(&self, autre: &Fraction) -> Option<Ordering> {
        Some(self.cmp(autre))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (a, b) = self.termes();
        todo!("trou 6 : écrire a/b dans f")
    }
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::Fraction;

    #[test]
    fn test_reduire() {
        let essai = |a: i64, b: i64| format!("{:?}", Fraction::new(a, b).termes());
        assert_eq!(essai(2, 4), "(1, 2)");
        assert_eq!(essai(6, -8), "(-3, 4)");
        assert_eq!(essai(5, 7), "(5, 7)");
    }

    #[test]
    fn test_afficher() {
        let essai = |a: i64, b: i64| format!("{:?}", Fraction::new(a, b).to_string());
        assert_eq!(essai(6, -8), r#""-3/4""#);
        assert_eq!(essai(1, 2), r#""1/2""#);
        assert_eq!(essai(18, 6), r#""3""#);
    }

    #[test]
    fn test_somme_produit_et_comparaison() {
        let essai = |a: i64, b: i64, c: i64, d: i64| {
            let (x, y) = (Fraction::new(a, b), Fraction::new(c, d));
            format!("{:?}", ((x + y).termes(), (x * y).termes(), x < y))
        };
        assert_eq!(essai(1, 3, 1, 6), "((1, 2), (1, 18), false)");
        assert_eq!(essai(2, 3, 9, 2), "((31, 6), (3, 1), true)");
        assert_eq!(essai(2, 3, 3, 4), "((17, 12), (1, 2), true)");
    }
}
