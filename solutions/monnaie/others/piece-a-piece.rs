//! Fait tomber les pièces une à une, puis les regroupe.

pub fn rendre(mut somme: u32, caisse: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    let mut pieces = caisse
        .iter()
        .flat_map(|&(valeur, stock)| (0..stock).map(move |_| valeur));
    let mut tombees = Vec::new();
    while somme != 0 {
        let piece = pieces.find(|&piece| piece <= somme)?;
        somme -= piece;
        tombees.push(piece);
    }
    let piles = tombees.chunk_by(|a, b| a == b);
    Some(piles.map(|pile| (pile[0], pile.len() as u32)).collect())
}
