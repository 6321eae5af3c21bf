//! Le vol de Syracuse.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Le terme qui suit `n` dans la suite de Syracuse.
pub fn suivant(n: u64) -> u64 {
    let impair: bool = todo!("trou 1 : n est impair");
    if impair {
        todo!("trou 2 : le suivant de n impair")
    } else {
        todo!("trou 3 : le suivant de n pair")
    }
}

/// Le nombre d'étapes du vol qui part de `depart`.
pub fn duree_vol(depart: u64) -> u32 {
    let mut terme: u64 = depart;
    let mut duree: u32 = 0;
    while todo!("trou 4 : le vol continue") {
        todo!("trou 5 : avancer et compter cette étape");
    }
    duree
}

/// Le plus grand terme du vol qui part de `depart`.
pub fn altitude_max(depart: u64) -> u64 {
    let mut terme: u64 = depart;
    let mut altitude: u64 = todo!("trou 6 : le record avant la première étape");
    todo!("trou 7 : parcourir le vol en tenant le record à jour");
    altitude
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
