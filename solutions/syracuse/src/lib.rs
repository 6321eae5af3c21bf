//! Le vol de Syracuse.

/// Le terme qui suit `n` dans la suite de Syracuse.
pub fn suivant(n: u64) -> u64 {
    let impair: bool = /*[ n est impair */ n % 2 == 1 /*]*/;
    if impair {
        /*[ le suivant de n impair */
        3 * n + 1 /*]*/
    } else {
        /*[ le suivant de n pair */
        n / 2 /*]*/
    }
}

/// Le nombre d'étapes du vol qui part de `depart`.
pub fn duree_vol(depart: u64) -> u32 {
    let mut terme: u64 = depart;
    let mut duree: u32 = 0;
    while
    /*[ le vol continue */
    terme != 1
    /*]*/
    {
        /*[ avancer et compter cette étape */
        terme = suivant(terme);
        duree += 1;
        /*]*/
    }
    duree
}

/// Le plus grand terme du vol qui part de `depart`.
pub fn altitude_max(depart: u64) -> u64 {
    let mut terme: u64 = depart;
    let mut altitude: u64 = /*[ le record avant la première étape */ depart /*]*/;
    /*[ parcourir le vol en tenant le record à jour */
    while terme != 1 {
        terme = suivant(terme);
        altitude = altitude.max(terme);
    }
    /*]*/
    altitude
}
