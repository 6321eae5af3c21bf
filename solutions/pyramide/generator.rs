use grader::Rng;

fn etages(rng: &mut Rng, hauteur: usize) -> Vec<Vec<u32>> {
    (1..=hauteur)
        .map(|salles| (0..salles).map(|_| rng.range(0..=99)).collect())
        .collect()
}

/// Une pyramide assez petite pour qu'on puisse en essayer tous les chemins.
pub fn petite_pyramide(rng: &mut Rng) -> (Vec<Vec<u32>>,) {
    let hauteur = rng.range(2..=8);
    (etages(rng, hauteur),)
}

/// Seuls les étages du bas peuvent être retirés.
pub fn est_une_pyramide(etages: &[Vec<u32>]) -> bool {
    etages
        .iter()
        .enumerate()
        .all(|(n, etage)| etage.len() == n + 1)
}

/// Le plan de cent étages.
pub fn fichier(rng: &mut Rng) -> String {
    let mut plan = String::new();
    for etage in etages(rng, 100) {
        let nombres: Vec<String> = etage.iter().map(u32::to_string).collect();
        plan += &(nombres.join(" ") + "\n");
    }
    plan
}
