use grader::Rng;

/// Un mot quelconque, et un masque qui porte au plus trois bonus de mot.
pub fn mot_et_masque(rng: &mut Rng) -> (String, String) {
    let longueur: usize = rng.range(2..=15);
    let mut masque: Vec<char> = rng.text("----+*", longueur).chars().collect();
    for _ in 0..rng.case() % 4 {
        let position = rng.range(0..=longueur - 1);
        masque[position] = rng.pick(&['#', '@']);
    }
    let mot = rng.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", longueur);
    (mot, masque.into_iter().collect())
}
