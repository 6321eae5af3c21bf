/// Le texte d'un fichier, quel que soit le système qui l'a enregistré.
pub fn texte(fichier: &str) -> String {
    fichier.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
