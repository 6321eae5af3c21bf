//! Whose work it is: layouts, suggestions, groups, and the teacher's corrections in `submissions.toml`.

use super::*;

const LIST: &str = "id;Nom;Prénom\n1;Marchal;Léa\n2;Brunet;Hugo\n3;Durand;Marie\n4;Vidal;Jade\n";

impl Project {
    /// Edits the first `from` after the entry of this name.
    #[track_caller]
    fn settle(&self, entry: &str, from: &str, to: &str) -> &Self {
        let text = self.read("out/submissions.toml");
        let (before, after) = text.split_at(text.find(&format!("name = \"{entry}\"")).unwrap());
        assert!(after.contains(from), "{text}");
        self.write("out/submissions.toml", format!("{before}{}", after.replacen(from, to, 1)))
    }

    #[track_caller]
    fn entry(&self, name: &str) -> toml::Value {
        let file: toml::Table = self.read("out/submissions.toml").parse().unwrap();
        file["entry"].as_array().unwrap().iter().find(|it| it["name"].as_str() == Some(name)).unwrap().clone()
    }
}

fn doubtful() -> Project {
    let project = kit();
    project.write("list.csv", LIST).hand_in(&[
        ("Anne-Marie Durand.rs", TWELVE),
        ("Brunet Hugo/src/lib.rs", EIGHT),
        ("chaton.rs", RIGHT),
        ("corrigé.rs", RIGHT),
    ]);
    project
}

#[test]
fn a_platforms_number_is_not_a_row_number() {
    let project = kit();
    project.write("list.csv", LIST);
    project.hand_in(&[("marchalleamarie_2_9001_lib.rs", RIGHT), ("vidaljade_7_9002_lib.rs", EIGHT)]);
    project
        .class("in --roster list.csv")
        .says("read as Canvas's download: 2 entries")
        .says("lists 4 students");
    assert_eq!(["2", "4"].map(|id| project.student(id)["mark"].clone()), [Value::Null, 8.into()]);
}

#[test]
fn a_login_is_all_that_follows_the_assignment() {
    let project = kit();
    let list = "identifier,github_username,github_id,name\n1,lea-2005,7,\n2,otz42,8,\n3,lea,9,\n";
    project.write("list.csv", list);
    project.hand_in(&[
        ("tp-1-lea-2005/lib.rs", RIGHT),
        ("tp-1-OTZ42/lib.rs", EIGHT),
        ("tp-1-lea-b/lib.rs", TWELVE),
    ]);
    project.class("in --roster list.csv").says("GitHub Classroom").says("tp-1-lea-b may be by 3");
    assert_eq!(project.marks(), ["1=20", "2=8", "3=missing", "tp-1-lea-b=12"]);
}

#[test]
fn the_teacher_may_overrule_the_layout() {
    let project = kit();
    project.hand_in(&[("tp_1_2_ali.rs", RIGHT), ("tp_1_3_zoe.rs", EIGHT)]);
    project.class("in --layout plain").says("one entry a student");
    assert_eq!(project.marks(), ["tp_1_2_ali=20", "tp_1_3_zoe=8"]);
    project.grader("class in --out out --layout moodle").exits(2).says("nothing in in is named as");
    project.grader("class in --out out --layout ilias").exits(2).says("moodle, canvas, github, plain");
}

#[test]
fn one_edited_line_settles_a_doubt_for_good() {
    let project = doubtful();
    project.class("in --roster list.csv").says("Settle it in submissions.toml");
    let sure = project.entry("Brunet Hugo");
    assert_eq!(
        [&sure["owner"], &sure["match"], &sure["files"][0]].map(|it| it.as_str().unwrap()),
        ["2", "sure", "Brunet Hugo/src/lib.rs"]
    );
    assert_eq!(project.entry("Anne-Marie Durand.rs")["match"].as_str(), Some("suggested"));

    project.settle("Anne-Marie Durand.rs", "\"suggested\"", "\"settled\"");
    project.settle("chaton.rs", "owner = \"\"", "owner = [1, \"Jade Vidal\"] # vu en TD, n°2");
    project.settle("corrigé.rs", "\"unknown\"", "\"ignored\"");
    for _ in 0..2 {
        project.class("in --roster list.csv").never_says("To look at");
        assert_eq!(
            project.marks(),
            ["2:Hugo Brunet=8", "4:Jade Vidal=20", "1:Léa Marchal=20", "3:Marie Durand=12"]
        );
        assert!(
            project
                .read("out/submissions.toml")
                .contains("# vu en TD, n°2\n[[entry]]\ninput = \"in\"\nname = \"chaton.rs\"")
        );
    }

    // A run without that input loses nothing.
    project.write("other/Vidal Jade.rs", EIGHT).class("other --roster list.csv").says("in/chaton.rs");
    project.class("in --roster list.csv").never_says("To look at");
    assert_eq!(project.student("1")["mark"], 20);
}

#[test]
fn a_suggestion_may_be_turned_down() {
    for (from, to) in [("owner = \"3\"", "owner = \"\""), ("\"suggested\"", "\"unknown\"")] {
        let project = doubtful();
        project.class("in --roster list.csv");
        project.settle("Anne-Marie Durand.rs", from, to).class("in --roster list.csv");
        assert_eq!(project.student("3")["status"], "missing");
        assert_eq!(project.student("Anne-Marie Durand")["mark"], 12);
    }
}

#[test]
fn an_edit_that_cannot_apply_stops_the_run_and_stays() {
    let project = doubtful();
    project.class("in --roster list.csv");
    let written = project.read("out/submissions.toml");
    let faulty = [
        ("owner = \"\"", "owner = \"77\"", "no student has the id or name `77`"),
        ("owner = \"\"", "owner =\u{a0}\"1\"", "U+00A0"),
        ("\"unknown\"", "\"oui\"", "`settled`"),
        ("[\"chaton.rs\"]", "[\"v2.rs\"]", "adjustments.toml"),
    ];
    for (from, to, why) in faulty {
        let edited = project
            .write("out/submissions.toml", &written)
            .settle("chaton.rs", from, to)
            .read("out/submissions.toml");
        project.grader("class in --roster list.csv --out out").exits(2).says("submissions.toml:").says(why);
        assert_eq!(project.read("out/submissions.toml"), edited);
    }
    project.write("out/submissions.toml", written.replace("version = 1", "version = 2"));
    project.grader("class in --out out").exits(2).says("update the grader");
}

#[test]
fn corrections_go_through_shards() {
    let project = doubtful();
    let shards = |flags: &str| {
        for part in 1..=2 {
            let command = format!(
                "class in --roster list.csv --no-explain --partition hash:{part}/2 --out s{part} {flags}"
            );
            project.grader(&command).exits(0);
        }
    };
    shards("");
    project.grader("merge s1 s2 --out out").exits(0);
    let edited = project.settle("chaton.rs", "owner = \"\"", "owner = 1").read("out/submissions.toml");
    project.grader("merge s1 s2 --out out").exits(2).says("--submissions out/submissions.toml");
    assert_eq!(project.read("out/submissions.toml"), edited);
    shards("--submissions out/submissions.toml");
    project.grader("merge s1 s2 --out out").exits(0);
    assert_eq!(project.student("1")["mark"], 20);
    let merged = project.read("out/submissions.toml");
    project.class("in --roster list.csv");
    assert_eq!(project.read("out/submissions.toml"), merged);
}

#[test]
fn a_group_gets_one_page_with_nothing_personal() {
    let project = kit();
    let rows = "Participant 1,Ali Ba,R&D_2,,-\nParticipant 2,Li Wu,R&D_2,,-\nParticipant 3,Max Roy,Solo,,-\n";
    project.write("sheet.csv", format!("Identifier,Full name,Group,Grade,Last modified (grade)\n{rows}"));
    project.hand_in(&[("Ramp;D 2_3_assignsubmission_file/lib.rs", TWELVE)]).write("mail/Max Roy.rs", RIGHT);
    project.write(
        "out/adjustments.toml",
        "version = 1\n[[adjustment]]\nstudent = 1\npenalty = 2\ncomment = \"Absent\"",
    );
    project.class("in mail --roster sheet.csv");
    assert_eq!(project.marks(), ["1:Ali Ba=10", "2:Li Wu=12", "3:Max Roy=20"]);
    assert!(project.read("out/marks.csv").contains("Handed in by the group R&D_2."));
    let [(name, page)] = &project.unzip("out/feedback.zip")[..] else { panic!("not one page") };
    assert_eq!(name, "Ramp;D 2_3_assignsubmission_file_/feedback.html");
    assert!(
        page.contains("their own mark") && !page.contains("Absent") && !page.contains("Ali Ba"),
        "{page}"
    );
}

#[test]
fn a_canvas_group_is_shared_or_reported() {
    let project = kit();
    let book = "Student,ID,SIS User ID,Group\n\"Ba, Ali\",21,a,Les Bleus\n\"Wu, Li\",22,b,Les Bleus\n";
    project.hand_in(&[("lesbleus_21_900_lib.rs", TWELVE)]);
    project.write("book.csv", book).class("in --roster book.csv").never_says("To look at");
    assert_eq!(project.marks(), ["21:Ba, Ali=12", "22:Wu, Li=12"]);
    project
        .write("book.csv", book.replace("Group", "Section"))
        .class("in --roster book.csv")
        .says("its other members");
    assert_eq!(project.marks(), ["21:Ba, Ali=12", "22:Wu, Li=missing"]);
}

#[test]
fn canvas_gets_its_gradebook_back() {
    let project = kit();
    let book = |[ali, li]: [&str; 2]| {
        format!(
            "\u{feff}Student,ID,SIS User ID,Section,TP 0 (500),TP 1 (501)\n    Points Possible,,,,10.00,50.00\n\
             \"Ba, Ali\",21,a,L2,3.00,{ali}\n\"Wu, Li\",22,b,L2,,{li}\n\"Student, Test\",23,,L2,,\n"
        )
    };
    let typed =
        format!("<h1>TP 1: Li Wu</h1><pre>{}</pre>", RIGHT.replace('&', "&amp;").replace('>', "&gt;"));
    project.hand_in(&[("baali_21_900_lib.rs", TWELVE), ("wuli_LATE_22_text.html", &typed)]);
    project.write("book.csv", book(["", ""])).class("in --roster book.csv").says("TP 0 (500), TP 1 (501)");
    assert!(!project.path("out/worksheet.csv").exists());
    project.class("in --roster book.csv --grade-column tp1");
    assert_eq!(project.marks(), ["21:Ba, Ali=12", "22:Wu, Li=20"]);
    assert_eq!(project.read("out/worksheet.csv"), book(["30", "50"]));
    project.write("out/worksheet.csv", book(["35", "50"]));
    project.class("in --roster book.csv --grade-column tp1").says("keeps the mark already typed, 35");
    project
        .grader("class in --out out --roster book.csv --grade-column tp2")
        .exits(2)
        .says("The headings are");
}

#[test]
fn the_worksheet_tells_of_lateness_drafts_and_scales_and_takes_html() {
    let project = kit();
    let header = "Identifier,Full name,Status,Grade,Scale,Last modified (grade),Feedback comments";
    let rows = "Participant 1,. Wira,Draft (not submitted) -  - ,,A B C,-,\n\
        Participant 2,Li Wu,Submitted for grading - 1 day late,,A B C,-,\n";
    project.write("sheet.csv", format!("{header}\n{rows}"));
    project.write(
        "in.zip",
        zip(&[
            (". Wira_1_assignsubmission_file/lib.rs", RIGHT.as_bytes()),
            ("Li Wu_2_assignsubmission_file/lib.rs", RIGHT.as_bytes()),
        ]),
    );
    project.write(
        "out/adjustments.toml",
        "version = 1\n[[adjustment]]\nstudent = 2\ncomment = \"Vec<u8> & co\"",
    );
    project.class("in.zip --roster sheet.csv").says("as a draft").says("The labels are: A B C");
    assert_eq!(["1", "2"].map(|id| project.student(id)["late"].clone()), [false, true]);
    project.write("sheet.csv", project.read("out/worksheet.csv")).class("in.zip --roster sheet.csv");
    assert_eq!(project.read("out/worksheet.csv").matches("Vec&lt;u8&gt; &amp; co").count(), 1);
}

/// The files of `tests/samples/` were written by openpyxl, xlwt and odfpy. Each has a title, and numbers
/// for ids under a heading that the grader does not know.
#[test]
fn a_roster_may_be_a_workbook() {
    let project = kit();
    project.hand_in(&[("22001.rs", RIGHT), ("tp-22002.rs", EIGHT)]);
    for name in ["list.xlsx", "list.xls", "list.ods"] {
        project.write(
            name,
            std::fs::read(crate::support::repository().join("grader/tests/samples").join(name)).unwrap(),
        );
        project.class(&format!("in --roster {name}")).says("2 students (id: N° Apogée, name: Prénom + Nom)");
        assert_eq!(project.marks(), ["22001:Léa Marchal=20", "22002:Omar Tazi=8"]);
    }
}

#[test]
fn a_student_without_an_id_is_followed_when_they_are_given_their_work() {
    let project = kit();
    project.write("list.csv", "Nom;Prénom\nBenali;Sami\nVidal;Jade\n");
    project.hand_in(&[("chaton.rs", RIGHT), ("Jade Vidal.rs", EIGHT)]);
    project.class("in --roster list.csv");
    project.settle("chaton.rs", "owner = \"\"", "owner = \"Sami Benali\"");
    let ran = project.class("in --roster list.csv").says("2 marks changed").never_says("Jade");
    ran.says("Sami Benali (chaton): missing → 20").says("chaton: 20 → not in the class");
}
