//! Le codage d'un texte par plages de caractères identiques.

/// Le code de `texte` : pour chaque plage, sa longueur puis son caractère.
pub fn compresser(texte: &str) -> String {
    let mut code = String::new();
    let mut suite = texte.chars().peekable();
    while let Some(caractere) = suite.next() {
        let mut longueur: u32 = /*[ la longueur de la plage à cet instant */ 1 /*]*/;
        while
        /*[ le caractère suivant prolonge la plage */
        suite.peek() == Some(&caractere)
        /*]*/
        {
            suite.next();
            longueur += 1;
        }
        let plage: String = /*[ le code de la plage */ format!("{longueur}{caractere}") /*]*/;
        code.push_str(&plage);
    }
    code
}

/// Le texte d'origine, à partir de son `code`.
pub fn decompresser(code: &str) -> String {
    let mut texte = String::new();
    let mut longueur: u32 = 0;
    for caractere in code.chars() {
        if let Some(chiffre) = caractere.to_digit(10) {
            longueur = /*[ la longueur, avec ce chiffre de plus */ 10 * longueur + chiffre /*]*/;
        } else {
            /*[ écrire la plage, et se préparer à lire la suivante */
            for _ in 0..longueur {
                texte.push(caractere);
            }
            longueur = 0; /*]*/
        }
    }
    texte
}
