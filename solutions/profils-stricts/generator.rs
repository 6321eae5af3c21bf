use grader::Rng;

const OBLIGATOIRES: [&str; 7] = ["byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"];
const CHIFFRES: &str = "0123456789";
const HEXADECIMAL: &str = "0123456789abcdef";

/// Un nombre dans les bornes ou juste en dehors : c'est là que se logent les erreurs.
fn nombre(rng: &mut Rng, min: u32, max: u32, valide: bool) -> u32 {
    let milieu = rng.range(min..=max);
    if valide {
        rng.pick(&[min, max, milieu, milieu])
    } else {
        rng.pick(&[min - 1, max + 1])
    }
}

/// Une valeur de la bonne forme ; si elle n'est pas `valide`, un seul détail cloche.
fn valeur(rng: &mut Rng, cle: &str, valide: bool) -> String {
    match cle {
        "byr" => nombre(rng, 1920, 2002, valide).to_string(),
        "iyr" => nombre(rng, 2010, 2020, valide).to_string(),
        "eyr" => nombre(rng, 2020, 2030, valide).to_string(),
        "hgt" if rng.chance(0.5) => format!("{}cm", nombre(rng, 150, 193, valide)),
        "hgt" => format!("{}in", nombre(rng, 59, 76, valide)),
        "hcl" if valide => format!("#{}", rng.text(HEXADECIMAL, 6)),
        "hcl" => format!("#{}{}", rng.text(HEXADECIMAL, 5), rng.text("gzAF", 1)),
        "ecl" if valide => rng
            .pick(&["amb", "blu", "brn", "gry", "grn", "hzl", "oth"])
            .to_string(),
        "ecl" => rng.pick(&["red", "BLU", "gre"]).to_string(),
        _ if valide => rng.text(CHIFFRES, 9),
        _ => rng.text("+xO", 1) + &rng.text(CHIFFRES, 8),
    }
}

/// Une valeur refusée : hors bornes, trop longue ou trop courte.
fn valeur_fausse(rng: &mut Rng, cle: &str) -> String {
    let mut bonne = valeur(rng, cle, true);
    match rng.range(0..=4) {
        0 => bonne.push('0'),
        1 => bonne.truncate(bonne.len() - 1),
        _ => return valeur(rng, cle, false),
    }
    bonne
}

/// Un profil qui a au plus un défaut, pour qu'aucun défaut n'en cache un autre.
fn profil(rng: &mut Rng) -> String {
    let mut cles = OBLIGATOIRES;
    rng.shuffle(&mut cles);
    let mut champs: Vec<String> = cles
        .iter()
        .map(|cle| format!("{cle}:{}", valeur(rng, cle, true)))
        .collect();
    match rng.range(0..=9) {
        0 => champs[0] = "lvl:3".to_string(),
        1..=4 => champs[0] = format!("{}:{}", cles[0], valeur_fausse(rng, cles[0])),
        _ => {}
    }
    if rng.chance(0.5) {
        champs.push(format!("cid:{}", rng.range(1..=60)));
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

/// Un court journal, avec l'un ou l'autre des sauts de ligne.
pub fn journal(rng: &mut Rng) -> (String,) {
    let nombre = rng.range(1..=5);
    let texte = profils(rng, nombre) + rng.pick(&["", "\n"]);
    (texte.replace('\n', rng.pick(&["\n", "\r\n"])),)
}

/// Le journal du portique.
pub fn fichier(rng: &mut Rng) -> String {
    profils(rng, 290) + "\n"
}
