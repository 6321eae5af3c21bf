//! Sans boucle : le dernier lancer, puis tous ceux qui le précèdent.

pub fn occurrences(lancers: &[u32], face: u32) -> usize {
    positions(lancers, face).len()
}

pub fn positions(lancers: &[u32], face: u32) -> Vec<usize> {
    match lancers {
        [] => vec![],
        [debut @ .., dernier] if *dernier == face => {
            [positions(debut, face), vec![debut.len()]].concat()
        }
        [debut @ .., _] => positions(debut, face),
    }
}
