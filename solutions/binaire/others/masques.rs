//! Avec des décalages et des masques, sans division.

pub fn en_binaire(nombre: u32) -> String {
    let largeur = (u32::BITS - nombre.leading_zeros()).max(1);
    (0..largeur)
        .rev()
        .map(|rang| ['0', '1'][(nombre >> rang & 1) as usize])
        .collect()
}

pub fn depuis_binaire(bits: &str) -> Option<u32> {
    let valide = !bits.is_empty() && bits.bytes().all(|b| matches!(b, b'0' | b'1'));
    valide.then(|| {
        bits.bytes()
            .rev()
            .enumerate()
            .filter(|&(_, b)| b == b'1')
            .map(|(rang, _)| 1 << rang)
            .sum()
    })
}
