//! Des fractions exactes.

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
        let mut diviseur: i64 = /*[ de quoi simplifier */ pgcd(numerateur, denominateur) /*]*/;
        /*[ ajuster le diviseur pour obtenir un dénominateur positif */
        if denominateur.is_negative() {
            diviseur = -diviseur;
        }
        /*]*/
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
        /*[ la somme de a/b et c/d */
        Fraction::new(a * d + c * b, b * d) /*]*/
    }
}

impl Mul for Fraction {
    type Output = Fraction;

    fn mul(self, autre: Fraction) -> Fraction {
        /*[ le produit des deux fractions */
        let (a, b) = self.termes();
        let (c, d) = autre.termes();
        Fraction::new(a * c, b * d)
        /*]*/
    }
}

impl Ord for Fraction {
    fn cmp(&self, autre: &Fraction) -> Ordering {
        let (a, b) = self.termes();
        let (c, d) = autre.termes();
        /*[ a/b comparée à c/d */
        (a * d).cmp(&(c * b)) /*]*/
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
        /*[ écrire a/b dans f */
        if b == 1 {
            write!(f, "{a}")
        } else {
            write!(f, "{a}/{b}")
        } /*]*/
    }
}
