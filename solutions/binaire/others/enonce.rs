//! Des décalages et des masques de bits, sans aucune division.

pub fn en_binaire(nombre: u32) -> String {
    let largeur = (u32::BITS - nombre.leading_zeros()).max(1);
    (0..largeur)
        .rev()
        .map(|rang| if nombre & (1 << rang) == 0 { '0' } else { '1' })
        .collect()
}

pub fn depuis_binaire(bits: &str) -> Option<u32> {
    let mut nombre = 0;
    for (rang, octet) in bits.bytes().rev().enumerate() {
        match octet {
            b'0' => {}
            b'1' => nombre |= 1u32.checked_shl(rang as u32)?,
            _ => return None,
        }
    }
    (!bits.is_empty()).then_some(nombre)
}
