//! Délègue à `successors`, puis plie et numérote.

pub struct Rebonds(Box<dyn Iterator<Item = u32>>);

impl Rebonds {
    pub fn new(hauteur: u32, elasticite: u32) -> Self {
        let suivant = move |h: &u32| Some(h * elasticite / 100).filter(|&h| h > 0);
        Self(Box::new(std::iter::successors(suivant(&hauteur), suivant)))
    }
}

impl Iterator for Rebonds {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.0.next()
    }
}

pub fn distance(hauteur: u32, elasticite: u32) -> u32 {
    Rebonds::new(hauteur, elasticite).fold(hauteur, |total, h| total + h + h)
}

pub fn premier_sous(hauteur: u32, elasticite: u32, barre: u32) -> Option<usize> {
    (1..)
        .zip(Rebonds::new(hauteur, elasticite))
        .find_map(|(numero, h)| (h < barre).then_some(numero))
}
