//! Un couple, le plus petit dénominateur commun, et l'ordre lu sur la différence.

use std::{cmp, fmt, ops};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction(i64, i64);

fn euclide(mut a: i64, mut b: i64) -> i64 {
    while a != 0 {
        (a, b) = (b % a, a);
    }
    b.abs()
}

impl Fraction {
    pub fn new(haut: i64, bas: i64) -> Self {
        if bas == 0 {
            panic!("division par zéro");
        }
        let commun = euclide(haut, bas);
        Self(haut * bas.signum() / commun, bas.abs() / commun)
    }

    pub fn termes(&self) -> (i64, i64) {
        (self.0, self.1)
    }
}

impl ops::Add for Fraction {
    type Output = Self;

    fn add(self, autre: Self) -> Self {
        let bas = self.1 / euclide(self.1, autre.1) * autre.1;
        Self::new([self, autre].iter().map(|f| bas / f.1 * f.0).sum(), bas)
    }
}

impl ops::Mul for Fraction {
    type Output = Self;

    fn mul(self, autre: Self) -> Self {
        let (x, y) = (Self::new(self.0, autre.1), Self::new(autre.0, self.1));
        Self(x.0 * y.0, x.1 * y.1)
    }
}

impl Ord for Fraction {
    fn cmp(&self, autre: &Self) -> cmp::Ordering {
        (*self + Self(-autre.0, autre.1)).0.cmp(&0)
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, autre: &Self) -> Option<cmp::Ordering> {
        Some(self.cmp(autre))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)?;
        match self.1 {
            1 => Ok(()),
            bas => write!(f, "/{bas}"),
        }
    }
}
