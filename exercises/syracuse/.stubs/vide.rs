//! Le vol de Syracuse.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le terme qui suit `n` dans la suite de Syracuse.
pub fn suivant(n: u64) -> u64 {
    todo!()
}

/// Le nombre d'étapes du vol qui part de `depart`.
pub fn duree_vol(depart: u64) -> u32 {
    todo!()
}

/// Le plus grand terme du vol qui part de `depart`.
pub fn altitude_max(depart: u64) -> u64 {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{altitude_max, duree_vol, suivant};

    #[test]
    fn test_le_terme_suivant() {
        assert_eq!(suivant(6), 3);
        assert_eq!(suivant(3), 10);
        assert_eq!(suivant(10), 5);
        assert_eq!(suivant(5), 16);
    }

    #[test]
    fn test_la_duree_du_vol() {
        assert_eq!(duree_vol(6), 8);
        assert_eq!(duree_vol(5), 5);
        assert_eq!(duree_vol(7), 16);
    }

    #[test]
    fn test_l_altitude_maximale() {
        assert_eq!(altitude_max(6), 16);
        assert_eq!(altitude_max(7), 52);
        assert_eq!(altitude_max(15), 160);
    }
}
