// Made-up classes, graded by $GRADER.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const read = (file) => fs.readFileSync(file, "utf8");
const reference = read("solutions/scrabble/src/lib.rs").replace(/\/\*\[.*?\*\/|\/\*\]\*\//g, "");
const original = read("solutions/scrabble/others/iterateurs.rs");

/** Would run, or end its element, if it were taken for markup. */
const MARKUP = "</script><!--<script></li><img src=x onerror=window.hit=1><script>window.hit=1</script>&amp;";
const HOSTILE_NAME = `Zed "><img src=x onerror=window.hit=1> '#%41`;

const WORK = {
  right: reference,
  added: reference.replace("multiplicateur_total *= bonus", "multiplicateur_total += bonus"),
  unscored: reference.replace("score += points_lettre", "score = points_lettre"),
  broken: reference.replace("points_lettre *= bonus;", "points_lettre *= bonus bonus"),
  original,
  copy: original.replaceAll("lettre", "l").replaceAll("nombre", "combien").replaceAll("\n    ", "\n\n  "),
  hostile: `// ${MARKUP}\npub fn calcul_score(_: &str, _: &str) -> u32 { println!("${MARKUP}"); panic!("${MARKUP}") }\n`,
  hostileError: `compile_error!("${MARKUP}");\npub fn calcul_score(_: &str, _: &str) -> u32 { 0 }\n`,
};

const root = fs.mkdtempSync(path.join(os.tmpdir(), "report-"));
process.on("exit", () => fs.rmSync(root, { recursive: true }));

/** `students` maps each name to a kind of work. Gives the report's address. */
function graded(name, students, flags = ["--lang", "en"]) {
  const [input, out] = ["in", "out"].map((side) => path.join(root, name, side));
  for (const [student, kind] of Object.entries(students)) {
    fs.mkdirSync(path.join(input, student), { recursive: true });
    fs.writeFileSync(path.join(input, student, "scrabble.rs"), WORK[kind]);
  }
  execFileSync(process.env.GRADER, ["class", input, "--out", out, "--exercise", "scrabble", ...flags], { stdio: "pipe" });
  return pathToFileURL(path.join(out, "report.html")).href;
}

module.exports = { HOSTILE_NAME, MARKUP, graded };
