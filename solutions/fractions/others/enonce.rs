//! Un couple d'entiers ; on compare deux fractions par le signe de leur différence.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction(i64, i64);

fn pgcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { pgcd(b, a % b) }
}

impl Fraction {
    pub fn new(numerateur: i64, denominateur: i64) -> Self {
        // Un dénominateur nul donne un diviseur nul : la division panique.
        let diviseur = pgcd(numerateur, denominateur) * denominateur.signum();
        Self(numerateur / diviseur, denominateur / diviseur)
    }

    pub fn termes(&self) -> (i64, i64) {
        (self.0, self.1)
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, Self(n, d): Self) -> Self {
        let commun = self.1 / pgcd(self.1, d) * d;
        Self::new(commun / self.1 * self.0 + commun / d * n, commun)
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, Self(n, d): Self) -> Self {
        Self::new(self.0 * n, self.1 * d)
    }
}

impl Ord for Fraction {
    fn cmp(&self, autre: &Self) -> Ordering {
        (*self + Self(-autre.0, autre.1)).0.cmp(&0)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, autre: &Self) -> Option<Ordering> {
        Some(self.cmp(autre))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(n, 1) => write!(f, "{n}"),
            Self(n, d) => write!(f, "{n}/{d}"),
        }
    }
}
