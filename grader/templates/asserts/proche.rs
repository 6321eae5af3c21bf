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
