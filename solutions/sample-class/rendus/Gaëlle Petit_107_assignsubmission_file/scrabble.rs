pub fn calcul_score(mot: &str, masque: &str) -> u32 {
    let l: Vec<char> = mot.chars().collect();
    let m: Vec<char> = masque.chars().collect();
    let mut res = 0;
    let mut x2 = 0;
    let mut x3 = 0;
    let mut i = 0;
    while i < l.len() {
        let v = match l[i] {
            'K' | 'W' | 'X' | 'Y' | 'Z' => 10,
            'J' | 'Q' => 8,
            'F' | 'H' | 'V' => 4,
            'B' | 'C' | 'P' => 3,
            'D' | 'G' | 'M' => 2,
            _ => 1,
        };
        res += v;
        if m[i] == '+' {
            res += v;
        } else if m[i] == '*' {
            res += v + v;
        } else if m[i] == '#' {
            x2 += 1;
        } else if m[i] == '@' {
            x3 += 1;
        }
        i += 1;
    }
    res * 2u32.pow(x2) * 3u32.pow(x3)
}
