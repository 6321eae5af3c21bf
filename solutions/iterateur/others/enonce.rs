//! L'itérateur garde un rebond d'avance, et la distance se calcule par récursivité.

pub struct Rebonds {
    prochain: Option<u32>,
    elasticite: u32,
}

fn rebondir(hauteur: u32, elasticite: u32) -> Option<u32> {
    Some(hauteur * elasticite / 100).filter(|&h| h > 0)
}

impl Rebonds {
    pub fn new(hauteur: u32, elasticite: u32) -> Self {
        Self {
            prochain: rebondir(hauteur, elasticite),
            elasticite,
        }
    }
}

impl Iterator for Rebonds {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let hauteur = self.prochain?;
        self.prochain = rebondir(hauteur, self.elasticite);
        Some(hauteur)
    }
}

pub fn distance(hauteur: u32, elasticite: u32) -> u32 {
    hauteur + rebondir(hauteur, elasticite).map_or(0, |h| h + distance(h, elasticite))
}

pub fn premier_sous(hauteur: u32, elasticite: u32, barre: u32) -> Option<usize> {
    (1..)
        .zip(Rebonds::new(hauteur, elasticite))
        .find_map(|(numero, h)| (h < barre).then_some(numero))
}
