pub fn calcul_score(mot: &str, masque: &str) -> u32 {
    let lettres: Vec<char> = mot.chars().collect();
    let cases: Vec<char> = masque.chars().collect();
    let mut total = 0;
    let mut doubles = 0;
    let mut triples = 0;
    let mut position = 0;
    while position < lettres.len() {
        let base = match lettres[position] {
            'K' | 'W' | 'X' | 'Y' | 'Z' => 10,
            'J' | 'Q' => 8,
            'F' | 'H' | 'V' => 4,
            'B' | 'C' | 'P' => 3,
            'D' | 'G' | 'M' => 2,
            _ => 1,
        };
        total += base;
        if cases[position] == '+' {
            total += base;
        } else if cases[position] == '*' {
            total += base + base;
        } else if cases[position] == '#' {
            doubles += 1;
        } else if cases[position] == '@' {
            triples += 1;
        }
        position += 1;
    }
    total * 2u32.pow(doubles) * 3u32.pow(triples)
}
