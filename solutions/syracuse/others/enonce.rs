//! Par récursivité : un vol, c'est une étape, puis le vol du terme suivant.

pub fn suivant(n: u64) -> u64 {
    match n & 1 {
        0 => n >> 1,
        _ => 3 * n + 1,
    }
}

pub fn duree_vol(depart: u64) -> u32 {
    match depart {
        1 => 0,
        n => 1 + duree_vol(suivant(n)),
    }
}

pub fn altitude_max(depart: u64) -> u64 {
    match depart {
        1 => 1,
        n => n.max(altitude_max(suivant(n))),
    }
}
