/// Exécute `appel` dans un autre processus, pour lui fournir `entree` et lire
/// ce qu'il affiche. `cas` est le nom du test, suivi d'un numéro.
#[track_caller]
pub fn isoler(cas: (&str, u32), entree: &str, attendu: Option<&str>, appel: impl FnOnce()) {
    use std::io::Write;
    use std::process::{Command, Stdio};

    const REPERE: &str = "\u{1}\n";
    if let Ok(numero) = std::env::var("CAS_ISOLE") {
        if numero == cas.1.to_string() {
            print!("{REPERE}");
            appel();
            print!("{REPERE}");
            std::process::exit(0);
        }
        return;
    }
    let module = module_path!().split("::").nth(1).unwrap();
    let mut enfant = Command::new(std::env::current_exe().unwrap())
        .args([&format!("{module}::{}", cas.0), "--exact", "--nocapture"])
        .env("CAS_ISOLE", cas.1.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut tube, entree) = (enfant.stdin.take().unwrap(), entree.to_owned());
    std::thread::spawn(move || tube.write_all(entree.as_bytes()));
    let fin = enfant.wait_with_output().unwrap();
    let sortie = String::from_utf8_lossy(&fin.stdout);
    let morceaux: Vec<&str> = sortie.split(REPERE).collect();
    assert!(morceaux.len() == 3, "{}", String::from_utf8_lossy(&fin.stderr));
    if let Some(attendu) = attendu {
        let ligne = |texte: &str| texte.strip_suffix('\n').unwrap_or(texte).to_owned();
        assert_eq!(ligne(morceaux[1]), ligne(attendu));
    }
}
