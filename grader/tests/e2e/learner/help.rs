//! Help, usage errors and completions.

use crate::support::Project;

#[test]
fn every_command_has_help_with_examples_that_fits_the_screen() {
    let project = Project::empty();
    let overview = project.grader("--help").exits(0).stdout;
    let listed =
        overview.split("Options:").next().unwrap().lines().filter_map(|line| line.strip_prefix("  "));
    let commands: Vec<&str> =
        listed.filter_map(|row| row.split(' ').next()).filter(|it| !it.is_empty()).collect();
    assert!(commands.contains(&"watch") && commands.contains(&"doctor"), "{commands:?}");
    for command in commands.into_iter().filter(|command| *command != "help").chain([""]) {
        for (lang, examples, foreign) in [("en", "Examples:", "Utilisation"), ("fr", "Exemples :", "Usage")] {
            let help = project.grader(&format!("--lang {lang} {command} --help")).exits(0);
            let help = help.says(examples).says(&format!("grader {command}")).never_says(foreign).stdout;
            assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        }
    }
    assert_eq!(project.grader("help check").exits(0).stdout, project.grader("check -h").stdout);
}

#[test]
fn usage_errors_are_translated() {
    let project = Project::empty();
    for (args, complaint) in [
        ("chek", "`chek` n'existe pas. Vouliez-vous dire `check` ?"),
        ("check --verbos", "Vouliez-vous dire `--verbose` ?"),
        ("check --seed x", "`x` ne convient pas pour --seed"),
        ("check --seed", "--seed demande une valeur"),
        ("check --all --all", "--all apparaît deux fois"),
        ("check poker --all", "NOM est incompatible avec --all"),
        ("init", "indiquez DOSSIER"),
        ("init a --level z", "Les choix sont : a-completer, vide."),
        ("", "Pour apprendre :"),
    ] {
        let ran = project.grader_with(&[("LC_ALL", "fr_FR.UTF-8")], args).exits(2).says(complaint);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Project::empty()
            .grader(&format!("completions {shell}"))
            .exits(0)
            .says("give-up")
            .never_says("bundle");
    }
}
