//! Sans récursion : fusionne des blocs de 1, puis de 2, de 4, etc.

type Coureur = (u32, char);

pub fn fusionner(mut gauche: &[Coureur], mut droite: &[Coureur]) -> Vec<Coureur> {
    let mut tous = Vec::with_capacity(gauche.len() + droite.len());
    loop {
        match (gauche, droite) {
            ([g, ..], [d, suite @ ..]) if d.0 < g.0 => {
                tous.push(*d);
                droite = suite;
            }
            ([g, suite @ ..], _) => {
                tous.push(*g);
                gauche = suite;
            }
            ([], _) => return [&tous, droite].concat(),
        }
    }
}

pub fn tri_fusion(coureurs: &[Coureur]) -> Vec<Coureur> {
    let mut tous = coureurs.to_vec();
    let mut largeur = 1;
    while largeur < tous.len() {
        for bloc in tous.chunks_mut(2 * largeur) {
            let (a, b) = bloc.split_at(largeur.min(bloc.len()));
            let fusion = fusionner(a, b);
            bloc.copy_from_slice(&fusion);
        }
        largeur *= 2;
    }
    tous
}
