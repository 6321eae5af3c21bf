//! La formule de Luhn, qui repère les fautes de frappe dans un numéro.

/// La somme de Luhn de `numero`, dont les espaces sont ignorées.
pub fn somme_de_luhn(numero: &str) -> u32 {
    let chiffres: Vec<u32> = /*[ les chiffres du numéro, de droite à gauche */
        numero.chars().rev().filter_map(|c| c.to_digit(10)).collect() /*]*/;
    let mut somme: u32 = 0;
    for (position, chiffre) in chiffres.into_iter().enumerate() {
        let a_doubler: bool = /*[ ce chiffre doit être doublé */ position % 2 == 1 /*]*/;
        if a_doubler {
            let double = 2 * chiffre;
            let retenu: u32 = /*[ ce qui est retenu du double */ double / 10 + double % 10 /*]*/;
            somme += retenu;
        } else {
            somme += chiffre;
        }
    }
    somme
}

/// Indique si `numero` respecte la formule de Luhn.
pub fn est_valide(numero: &str) -> bool {
    /*[ la condition sur la somme de Luhn */
    somme_de_luhn(numero).is_multiple_of(10) /*]*/
}

/// Le chiffre à écrire à droite de `debut` pour obtenir un numéro valide.
pub fn cle_de_luhn(debut: &str) -> u32 {
    let somme: u32 = /*[ la somme de Luhn si la clé valait 0 */
        somme_de_luhn(&format!("{debut}0")) /*]*/;
    /*[ le chiffre qui complète cette somme */
    (10 - somme % 10) % 10 /*]*/
}
