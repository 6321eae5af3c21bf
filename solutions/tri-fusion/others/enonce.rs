//! Sans récursivité : on fusionne les classements deux à deux, en les remplissant par la fin.

type Coureur = (u32, char);

pub fn fusionner(mut gauche: &[Coureur], mut droite: &[Coureur]) -> Vec<Coureur> {
    let mut classement = Vec::new();
    while let ([debut_g @ .., g], [debut_d @ .., d]) = (gauche, droite) {
        if g.0 > d.0 {
            classement.push(*g);
            gauche = debut_g;
        } else {
            classement.push(*d);
            droite = debut_d;
        }
    }
    classement.reverse();
    [gauche, droite, &classement].concat()
}

pub fn tri_fusion(coureurs: &[Coureur]) -> Vec<Coureur> {
    let mut liste = coureurs.to_vec();
    let mut largeur = 1;
    while largeur < liste.len() {
        liste = liste
            .chunks(2 * largeur)
            .flat_map(|bloc| {
                let (gauche, droite) = bloc.split_at(largeur.min(bloc.len()));
                fusionner(gauche, droite)
            })
            .collect();
        largeur *= 2;
    }
    liste
}
