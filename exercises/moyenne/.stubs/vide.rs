//! La moyenne du trimestre.

// Tant qu'il reste des `todo!()`, une partie du code ne sert pas encore.
#![allow(unused)]

/// La moyenne pondérée des couples `(note, coefficient)`, si elle existe.
pub fn moyenne(notes: &[(f64, u32)]) -> Option<f64> {
    todo!()
}

/// Ce que la moyenne a gagné entre `avant` et `apres`, si cela a un sens.
pub fn progression(avant: &[(f64, u32)], apres: &[(f64, u32)]) -> Option<f64> {
    todo!()
}

// Les tests publics, que lance `cargo test`.
#[cfg(test)]
mod tests_publics {
    use super::{moyenne, progression};

    #[test]
    fn test_un_releve_de_notes() {
        outils::proche(moyenne(&[(15.0, 2), (9.0, 1), (11.0, 1)]), Some(12.5), 1e-9);
        outils::proche(moyenne(&[(8.0, 1), (12.0, 1)]), Some(10.0), 1e-9);
        outils::proche(moyenne(&[]), None, 1e-9);
    }

    #[test]
    fn test_d_un_trimestre_a_l_autre() {
        outils::proche(
            progression(&[(15.0, 2), (9.0, 1), (11.0, 1)], &[(14.0, 1)]),
            Some(1.5),
            1e-9,
        );
        outils::proche(progression(&[(10.0, 1)], &[(13.0, 2)]), Some(3.0), 1e-9);
        outils::proche(
            progression(&[], &[(15.0, 2), (9.0, 1), (11.0, 1)]),
            None,
            1e-9,
        );
    }

    // Ce module sert aux tests : il est inutile de le lire.
    mod outils {
        /// Comme `assert_eq!`, mais les nombres peuvent différer de `marge`.
        #[track_caller]
        pub fn proche<T: std::fmt::Debug>(obtenu: T, attendu: T, marge: f64) {
            let (obtenu, attendu) = (format!("{obtenu:?}"), format!("{attendu:?}"));
            let voisins = |(a, b): (&str, &str)| match (a.parse::<f64>(), b.parse::<f64>()) {
                (Ok(x), Ok(y)) => a == b || (x - y).abs() <= marge,
                _ => a == b,
            };
            let signes = ['(', ')', '[', ']', ',', ' '];
            let (a, b) = (obtenu.split(signes), attendu.split(signes));
            let pareils = a.clone().count() == b.clone().count() && a.zip(b).all(voisins);
            assert!(pareils, "obtenu : {obtenu}\nattendu : {attendu}");
        }
    }
}
