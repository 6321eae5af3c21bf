//! Comme le distributeur : les pièces tombent une à une, et on les compte à la fin.

pub fn rendre(somme: u32, caisse: &[(u32, u32)]) -> Option<Vec<(u32, u32)>> {
    let mut tombees = Vec::new();
    let mut total = 0;
    for &(valeur, stock) in caisse {
        for _ in 0..stock {
            if total + valeur > somme {
                break;
            }
            total += valeur;
            tombees.push(valeur);
        }
    }
    let piles = tombees.chunk_by(|a, b| a == b);
    (total == somme).then(|| piles.map(|pile| (pile[0], pile.len() as u32)).collect())
}
