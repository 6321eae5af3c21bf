//! Une donne au hasard ne contient presque jamais de carré ni d'égalité à
//! départager : on choisit donc la catégorie d'abord, les cartes ensuite.

use grader::Rng;

const RANGS: &[u8] = b"23456789TJQKA";
const AS: usize = 12;

/// Une catégorie, décrite sans recourir à la solution.
#[derive(Clone, Copy)]
struct Forme {
    effectifs: &'static [usize],
    /// Pour une suite, les bornes de son rang le plus haut.
    suite: Option<(usize, usize)>,
    unie: bool,
    /// Le nombre de rangs qui peuvent départager deux mains d'un même jeu.
    departages: usize,
}

const fn groupes(effectifs: &'static [usize], departages: usize) -> Forme {
    Forme {
        effectifs,
        suite: None,
        unie: false,
        departages,
    }
}

const fn simples(suite: Option<(usize, usize)>, unie: bool, departages: usize) -> Forme {
    Forme {
        effectifs: &[1; 5],
        suite,
        unie,
        departages,
    }
}

/// Dans l'ordre de `Categorie`.
const FORMES: [Forme; 10] = [
    simples(None, false, 5),
    groupes(&[2, 1, 1, 1], 4),
    groupes(&[2, 2, 1], 3),
    groupes(&[3, 1, 1], 1),
    simples(Some((4, AS)), false, 1),
    simples(None, true, 5),
    groupes(&[3, 2], 1),
    groupes(&[4, 1], 1),
    simples(Some((4, AS - 1)), true, 1),
    simples(Some((AS, AS)), true, 0),
];

/// Les rangs d'une main, du plus décisif au moins décisif.
fn tirer_rangs(rng: &mut Rng, forme: Forme) -> Vec<usize> {
    if let Some((min, max)) = forme.suite {
        let haut: usize = rng.range(min..=max);
        return (haut - 4..=haut).rev().collect();
    }
    loop {
        let mut tous: Vec<usize> = (0..=AS).collect();
        rng.shuffle(&mut tous);
        let mut groupes: Vec<_> = forme.effectifs.iter().zip(tous).collect();
        groupes.sort_by(|a, b| b.cmp(a));
        let rangs: Vec<usize> = groupes.iter().map(|groupe| groupe.1).collect();
        if conviennent(forme, &rangs) {
            return rangs;
        }
    }
}

/// Écarte les doublons, le désordre, les suites involontaires et A-2-3-4-5.
fn conviennent(forme: Forme, rangs: &[usize]) -> bool {
    let groupes: Vec<_> = forme.effectifs.iter().zip(rangs).collect();
    groupes.windows(2).all(|duo| duo[0] > duo[1])
        && (1..rangs.len()).all(|i| !rangs[..i].contains(&rangs[i]))
        && (rangs.len() == 5 && rangs[0] - rangs[4] == 4) == forme.suite.is_some()
        && rangs != [AS, 3, 2, 1, 0]
}

/// Donne des couleurs aux rangs, et mélange les cartes.
fn habiller(rng: &mut Rng, forme: Forme, rangs: &[usize]) -> Vec<String> {
    let mut couleurs = ['C', 'D', 'H', 'S'];
    loop {
        let mut cartes = Vec::new();
        for (&effectif, &rang) in forme.effectifs.iter().zip(rangs) {
            if cartes.is_empty() || !forme.unie {
                rng.shuffle(&mut couleurs);
            }
            for couleur in &couleurs[..effectif] {
                cartes.push(format!("{}{couleur}", char::from(RANGS[rang])));
            }
        }
        if cartes.iter().all(|carte| carte.ends_with(couleurs[0])) == forme.unie {
            rng.shuffle(&mut cartes);
            return cartes;
        }
    }
}

fn tirer_main(rng: &mut Rng, forme: Forme) -> Vec<String> {
    let rangs = tirer_rangs(rng, forme);
    habiller(rng, forme, &rangs)
}

/// Les deux mains dans un ordre quelconque, si elles n'ont pas de carte commune.
fn opposer(rng: &mut Rng, mut mains: [Vec<String>; 2]) -> Option<String> {
    rng.shuffle(&mut mains);
    let distinctes = mains[0].iter().all(|carte| !mains[1].contains(carte));
    distinctes.then(|| mains.concat().join(" "))
}

/// Une manche entre deux catégories différentes.
fn duel(rng: &mut Rng, a: usize, b: usize) -> String {
    loop {
        let mains = [tirer_main(rng, FORMES[a]), tirer_main(rng, FORMES[b])];
        if let Some(manche) = opposer(rng, mains) {
            return manche;
        }
    }
}

/// Une manche dans une seule catégorie, où les `communs` premiers rangs sont égaux.
fn departage(rng: &mut Rng, forme: Forme, communs: usize) -> String {
    loop {
        let a = tirer_rangs(rng, forme);
        let mut b = tirer_rangs(rng, forme);
        b[..communs].copy_from_slice(&a[..communs]);
        if a[communs] == b[communs] || !conviennent(forme, &b) {
            continue;
        }
        let mains = [habiller(rng, forme, &a), habiller(rng, forme, &b)];
        if let Some(manche) = opposer(rng, mains) {
            return manche;
        }
    }
}

/// Passe en revue les 22 départages possibles, puis les 45 duels de catégories.
fn manche_numero(rng: &mut Rng, numero: usize) -> String {
    let departages: Vec<(Forme, usize)> = FORMES
        .iter()
        .flat_map(|&forme| (0..forme.departages).map(move |communs| (forme, communs)))
        .collect();
    let duels: Vec<(usize, usize)> = (0..10).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    let numero = numero % (departages.len() + duels.len());
    match departages.get(numero) {
        Some(&(forme, communs)) => departage(rng, forme, communs),
        None => {
            let (a, b) = duels[numero - departages.len()];
            duel(rng, a, b)
        }
    }
}

/// 67 cas de suite contiennent tous les départages et tous les duels.
pub fn manche(rng: &mut Rng) -> (String,) {
    let numero = rng.case() as usize;
    (manche_numero(rng, numero),)
}

/// Mille manches : dix fois la revue complète, puis des départages entre mains courantes.
pub fn fichier(rng: &mut Rng) -> String {
    let mut manches: Vec<String> = (0..670).map(|n| manche_numero(rng, n)).collect();
    while manches.len() < 1000 {
        let forme = rng.pick(&FORMES[..3]);
        let communs = rng.range(0..=forme.departages - 1);
        manches.push(departage(rng, forme, communs));
    }
    rng.shuffle(&mut manches);
    manches.join("\n") + "\n"
}
