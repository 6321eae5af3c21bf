//! Le tri fusion.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// Réunit deux classements en un seul. À temps égal, `gauche` passe d'abord.
pub fn fusionner(gauche: &[(u32, char)], droite: &[(u32, char)]) -> Vec<(u32, char)> {
    todo!()
}

/// Classe les coureurs par temps croissant, sans changer l'ordre des ex æquo.
pub fn tri_fusion(coureurs: &[(u32, char)]) -> Vec<(u32, char)> {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{fusionner, tri_fusion};

    #[test]
    fn test_fusionner_deux_classements() {
        assert_eq!(
            fusionner(&[(130, 'B'), (150, 'A')], &[(130, 'D'), (140, 'C')]),
            vec![(130, 'B'), (130, 'D'), (140, 'C'), (150, 'A')]
        );
        assert_eq!(
            fusionner(&[(125, 'E')], &[(120, 'F'), (160, 'G')]),
            vec![(120, 'F'), (125, 'E'), (160, 'G')]
        );
    }

    #[test]
    fn test_classer_quelques_coureurs() {
        assert_eq!(
            tri_fusion(&[(150, 'A'), (130, 'B'), (140, 'C'), (130, 'D')]),
            vec![(130, 'B'), (130, 'D'), (140, 'C'), (150, 'A')]
        );
        assert_eq!(
            tri_fusion(&[(180, 'E'), (170, 'F'), (160, 'G')]),
            vec![(160, 'G'), (170, 'F'), (180, 'E')]
        );
    }
}
