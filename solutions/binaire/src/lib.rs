//! Aller-retour en binaire.

/// L'écriture binaire de `nombre`, sans zéro inutile à gauche.
pub fn en_binaire(nombre: u32) -> String {
    if nombre == 0 {
        return /*[ le texte pour zéro */ String::from("0") /*]*/;
    }
    let mut bits = String::new();
    let mut quotient: u32 = nombre;
    while
    /*[ il reste des bits à écrire */
    quotient != 0
    /*]*/
    {
        let bit: char = /*[ le prochain bit */ if quotient % 2 == 1 { '1' } else { '0' } /*]*/;
        /*[ placer ce bit et passer au quotient suivant */
        bits.insert(0, bit);
        quotient /= 2;
        /*]*/
    }
    bits
}

/// Le nombre que représente `bits`, si c'est une écriture binaire.
pub fn depuis_binaire(bits: &str) -> Option<u32> {
    if bits.is_empty() {
        return None;
    }
    let mut nombre: u32 = 0;
    for caractere in bits.chars() {
        let bit: u32 = /*[ la valeur du bit, ou quitter en cas de caractère invalide */ match caractere {
            '0' => 0,
            '1' => 1,
            _ => return None,
        } /*]*/;
        nombre = /*[ le nombre lu, ce bit compris */ 2 * nombre + bit /*]*/;
    }
    Some(nombre)
}
