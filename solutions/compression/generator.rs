use grader::Rng;

/// Des plages, courtes le plus souvent, dont deux voisines diffèrent toujours.
fn plages(rng: &mut Rng) -> Vec<(usize, char)> {
    let mut plages = Vec::new();
    for _ in 0..rng.range(1..=6) {
        let maximum = rng.pick(&[1, 4, 25]);
        plages.push((
            rng.range(1..=maximum),
            rng.pick(&['.', '#', '~', ' ', 'a', 'A', 'é']),
        ));
    }
    plages.dedup_by_key(|plage| plage.1);
    plages
}

/// Un texte à compresser.
pub fn texte(rng: &mut Rng) -> (String,) {
    (plages(rng)
        .iter()
        .map(|(n, c)| c.to_string().repeat(*n))
        .collect(),)
}

/// Un code à décompresser.
pub fn code(rng: &mut Rng) -> (String,) {
    (plages(rng).iter().map(|(n, c)| format!("{n}{c}")).collect(),)
}

/// Un code raccourci doit rester de ceux que `compresser` produit.
pub fn est_un_code(code: &str) -> bool {
    let mut precedent = None;
    code.split_inclusive(|c: char| !c.is_ascii_digit())
        .all(|plage| {
            let mut chiffres = plage.chars();
            let caractere = chiffres.next_back().filter(|c| !c.is_ascii_digit());
            let nouveau = std::mem::replace(&mut precedent, caractere) != caractere;
            let longueur_permise = (1..=3).contains(&chiffres.count()) && !plage.starts_with('0');
            caractere.is_some() && nouveau && longueur_permise
        })
}
