//! Le tri fusion.

/// Réunit deux classements en un seul. À temps égal, `gauche` passe d'abord.
pub fn fusionner(gauche: &[(u32, char)], droite: &[(u32, char)]) -> Vec<(u32, char)> {
    let mut classement: Vec<(u32, char)> = Vec::new();
    // Les coureurs de tête sont `gauche[i]` et `droite[j]`.
    let mut i: usize = 0;
    let mut j: usize = 0;
    while
    /*[ il reste deux coureurs à comparer */
    i < gauche.len() && j < droite.len()
    /*]*/
    {
        let gauche_passe: bool = /*[ le tour est à gauche */ gauche[i].0 <= droite[j].0 /*]*/;
        if gauche_passe {
            classement.push(gauche[i]);
            i += 1;
        } else {
            /*[ classer le coureur de droite */
            classement.push(droite[j]);
            j += 1;
            /*]*/
        }
    }
    /*[ ajouter les coureurs restants */
    classement.extend_from_slice(&gauche[i..]);
    classement.extend_from_slice(&droite[j..]);
    /*]*/
    classement
}

/// Classe les coureurs par temps croissant, sans changer l'ordre des ex æquo.
pub fn tri_fusion(coureurs: &[(u32, char)]) -> Vec<(u32, char)> {
    let rien_a_trier: bool = /*[ le cas de base */ coureurs.len() <= 1 /*]*/;
    if rien_a_trier {
        return coureurs.to_vec();
    }
    let milieu: usize = coureurs.len() / 2;
    let gauche: Vec<(u32, char)> = /*[ la première moitié, triée */ tri_fusion(&coureurs[..milieu]) /*]*/;
    let droite: Vec<(u32, char)> = /*[ la seconde moitié, triée */ tri_fusion(&coureurs[milieu..]) /*]*/;
    fusionner(&gauche, &droite)
}
