use super::*;

#[test]
fn leaked_cases_earn_nothing_under_another_seed() {
    let reference = "pub fn triple(n: u32) -> u32 {\n    /*[ */ 3 * n /*]*/\n}\n";
    let project = unsynced(reference, "version = 1");
    let test = "version = 1\n[[test]]\nname = \"t\"\nfunction = \"triple\"\ngenerate = { count = 1, with = \"nombre\" }";
    let generator = "pub fn nombre(rng: &mut grader::Rng) -> (u32,) { (rng.range(1..=1_000_000),) }";
    project.write(SECRET_TESTS, test).write("solutions/demo/generator.rs", generator).sync();

    let shown = project.check("pub fn triple(_: u32) -> u32 { 0 }", "").exits(1).stdout;
    let leaked: u32 = shown.split_once("triple(").unwrap().1.split(')').next().unwrap().parse().unwrap();
    let cheat = format!("pub fn triple(_: u32) -> u32 {{ {} }}", 3 * leaked);
    assert_eq!(project.check(&cheat, "--format json").exits(0).json()["seed"], 1);
    assert_eq!(project.check(&cheat, "--format json --seed 9").exits(1).json()["seed"], 9);
    project.check(reference, "--seed 9").exits(0);
}

#[test]
fn a_generator_at_fault_is_named() {
    let project = majeur();
    project.write(SECRET_TESTS, test("t", "generate = { count = 1, with = \"age\" }")).sync();
    let generators = [
        ("pub fn autre() {}", "`age` must exist"),
        ("pub fn age(_: &mut grader::Rng) -> (u32,) { (300,) }", "300 does not fit"),
        ("pub fn age(_: &mut grader::Rng) -> (u8,) { panic!(\"en panne\") }", "en panne"),
    ];
    for (generator, message) in generators {
        project
            .write("solutions/demo/generator.rs", generator)
            .grader("verify --seed 3")
            .exits(2)
            .says(message);
    }
}
