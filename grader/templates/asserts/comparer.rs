/// Compare deux valeurs écrites par `{:?}`, à `marge` près. L'ordre ne compte
/// ni entre des accolades ni, si `en_vrac`, dans la liste la plus extérieure.
#[track_caller]
pub fn comparer(obtenu: &str, attendu: &str, marge: f64, en_vrac: bool) {
    assert!(pareils(obtenu, attendu, marge, en_vrac), "obtenu : {obtenu}\nattendu : {attendu}");
}

fn pareils(a: &str, b: &str, marge: f64, en_vrac: bool) -> bool {
    if let (Ok(x), Ok(y)) = (a.parse::<f64>(), b.parse::<f64>()) {
        // Un `f64` confondrait de grands entiers voisins.
        let exact = marge == 0.0 && !a.contains('.') && !b.contains('.');
        return a == b || (!exact && (x - y).abs() <= marge);
    }
    let ((nom_a, parts_a), (nom_b, parts_b)) = (decouper(a), decouper(b));
    let en_vrac = en_vrac || (a.ends_with('}') && nom_a != ":");
    nom_a == nom_b && apparier(&parts_a, &parts_b, marge, en_vrac)
}

fn apparier(a: &[&str], b: &[&str], marge: f64, en_vrac: bool) -> bool {
    if a.len() != b.len() || !en_vrac || a.is_empty() {
        return a.len() == b.len() && a.iter().zip(b).all(|(x, y)| pareils(x, y, marge, false));
    }
    let mut candidats = (0..b.len()).filter(|&i| pareils(a[0], b[i], marge, false));
    let convient = |i: usize| apparier(&a[1..], &[&b[..i], &b[i + 1..]].concat(), marge, true);
    if marge == 0.0 {
        return candidats.next().is_some_and(convient);
    }
    candidats.any(|i| !b[..i].contains(&b[i]) && convient(i))
}

/// `Nom(a, b)` donne `Nom` et ses parties ; `clé: valeur` donne `:` et les siennes.
fn decouper(texte: &str) -> (&str, Vec<&str>) {
    let (mut profondeur, mut guillemet, mut echappe) = (0, None, false);
    let mut coupes = Vec::new();
    for (i, c) in texte.char_indices() {
        match (c, guillemet) {
            _ if echappe => echappe = false,
            ('\\', Some(_)) => echappe = true,
            (_, Some(ouvrant)) => guillemet = Some(ouvrant).filter(|_| c != ouvrant),
            ('"' | '\'', _) => guillemet = Some(c),
            (':', _) if profondeur == 0 => return (":", vec![&texte[..i], texte[i + 1..].trim()]),
            ('(' | '[' | '{', _) => {
                profondeur += 1;
                coupes.extend(Some(i).filter(|_| profondeur == 1));
            }
            (',' | ')' | ']' | '}', _) => {
                coupes.extend(Some(i).filter(|_| profondeur == 1));
                profondeur -= i32::from(c != ',');
            }
            _ => {}
        }
    }
    let parts = coupes.windows(2).map(|duo| texte[duo[0] + 1..duo[1]].trim());
    let nom = &texte[..coupes.first().copied().unwrap_or(texte.len())];
    (nom, parts.filter(|part| !part.is_empty()).collect())
}
