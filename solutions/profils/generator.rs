use grader::Rng;

const OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];

fn champ(rng: &mut Rng, cle: &str) -> String {
    let valeur = match cle {
        _ if rng.chance(0.05) => rng.pick(&["?", "0", "inconnu"]).to_string(),
        "byr" => rng.range(1950..=2005).to_string(),
        "iyr" => rng.range(2010..=2022).to_string(),
        "eyr" => rng.range(2020..=2032).to_string(),
        "hgt" => format!("{}cm", rng.range(148..=199)),
        "hcl" => format!("#{}", rng.text("0123456789abcdef", 6)),
        "ecl" => rng.pick(&["amb", "blu", "brn", "gry", "grn"]).to_string(),
        "pid" => rng.text("0123456789", 9),
        _ => rng.range(1..=60).to_string(),
    };
    format!("{cle}:{valeur}")
}

/// Un profil, le plus souvent complet ; sinon un leurre remplace parfois la clé absente.
fn profil(rng: &mut Rng) -> String {
    let mut cles = OBLIGATOIRES.to_vec();
    rng.shuffle(&mut cles);
    let absentes = cles.split_off(rng.pick(&[7, 7, 7, 7, 7, 6, 6, 6, 5]));
    let mut champs: Vec<String> = cles.iter().map(|cle| champ(rng, cle)).collect();
    for absente in absentes {
        match rng.range(0..=7) {
            0 => champs.push(format!("note:{absente}")),
            1 => champs.push(champ(rng, &format!("ex{absente}"))),
            2 => champs.push(champ(rng, &format!("{absente}bis"))),
            _ => {}
        }
    }
    for (cle, probabilite) in [("cid", 0.5), ("lvl", 0.15), (cles[0], 0.15)] {
        if rng.chance(probabilite) {
            champs.push(champ(rng, cle));
        }
    }
    rng.shuffle(&mut champs);
    let mut texte = champs[0].clone();
    for champ in &champs[1..] {
        texte.push(rng.pick(&[' ', ' ', '\n']));
        texte.push_str(champ);
    }
    texte
}

fn profils(rng: &mut Rng, nombre: usize) -> String {
    let profils: Vec<String> = (0..nombre).map(|_| profil(rng)).collect();
    profils.join("\n\n")
}

/// Un court journal, avec ou sans saut de ligne final.
pub fn journal(rng: &mut Rng) -> (String,) {
    let nombre = rng.range(1..=5);
    (profils(rng, nombre) + rng.pick(&["", "\n"]),)
}

/// Le journal du portique. Son dernier profil est valide : l'oublier fausse le total.
pub fn fichier(rng: &mut Rng) -> String {
    let debut = profils(rng, 289);
    let dernier = OBLIGATOIRES.map(|cle| champ(rng, cle)).join(" ");
    format!("{debut}\n\n{dernier}\n")
}
