//! Une note de coefficient 3 compte comme trois notes.

pub fn moyenne(notes: &[(f64, u32)]) -> Option<f64> {
    let copies: Vec<f64> = notes
        .iter()
        .flat_map(|&(note, fois)| vec![note; fois as usize])
        .collect();
    copies
        .iter()
        .map(|note| note / copies.len() as f64)
        .reduce(|a, b| a + b)
}

pub fn progression(avant: &[(f64, u32)], apres: &[(f64, u32)]) -> Option<f64> {
    Some(moyenne(apres)? - moyenne(avant)?)
}
