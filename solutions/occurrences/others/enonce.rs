//! Par récursivité sur le dernier lancer, avec des fonctions génériques.

pub fn occurrences<T: PartialEq>(lancers: &[T], face: T) -> usize {
    positions(lancers, face).len()
}

pub fn positions<T: PartialEq>(lancers: &[T], face: T) -> Vec<usize> {
    let Some((dernier, debut)) = lancers.split_last() else {
        return Vec::new();
    };
    let convient = *dernier == face;
    let mut trouvees = positions(debut, face);
    if convient {
        trouvees.push(debut.len());
    }
    trouvees
}
