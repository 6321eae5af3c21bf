//! `grader class`

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use super::{Global, Status};
use crate::{
    classroom::{
        self, adjustments,
        assignment::{self, Choice, Settings, Weighted},
        decimal::Decimal,
        gather::Survey,
        grading::{Grading, Pace},
        results::Class,
        roster::Roster,
        shard::{self, Partition, Shard},
    },
    engine::Engine,
    error::{Error, Result},
    files,
    kit::toml_file::Version,
    parallel,
    report::{
        class::{Folder, OUTPUTS, Wishes, summary},
        console::{self, PLAIN, wrapped},
        words,
    },
    sandbox::Isolation,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "SUBMISSIONS", help = t!("help-class-inputs"))]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
    #[arg(long, value_name = "FILE", help = t!("help-class-roster"))]
    roster: Option<PathBuf>,
    #[arg(long = "exercise", value_name = "NAME[=WEIGHT]", help = t!("help-class-exercise"))]
    exercises: Vec<Weighted>,
    #[arg(long, value_name = "N", help = t!("help-class-scale"))]
    scale: Option<Decimal>,
    #[arg(long, visible_alias = "round", value_name = "STEP", help = t!("help-class-rounding"))]
    rounding: Option<Decimal>,
    #[arg(long, value_name = "N", help = t!("help-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", help = t!("help-class-adjustments"))]
    adjustments: Option<PathBuf>,
    #[arg(long, help = t!("help-no-explain"))]
    no_explain: bool,
    #[arg(long, value_name = "hash:M/N", help = t!("help-class-partition"))]
    partition: Option<Partition>,
    #[arg(long, help = t!("help-class-allow-unconfined"))]
    allow_unconfined: bool,
}

/// The flags that `class` and `merge` both take.
#[derive(clap::Args)]
pub struct Outputs {
    #[arg(short, long, value_name = "DIR", help = t!("help-class-out"))]
    pub out: PathBuf,
    #[arg(long, help = t!("help-class-reveal"))]
    reveal: bool,
    #[arg(long, help = t!("help-class-junit"))]
    junit: bool,
    #[arg(long, help = t!("help-class-overwrite-marks"))]
    overwrite_marks: bool,
    #[arg(short, long, value_name = "N", help = t!("help-class-jobs"))]
    jobs: Option<NonZeroUsize>,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let (kit, out, wishes) = (global.kit()?, &args.outputs.out, args.outputs.wishes());
    args.inputs.iter().chain(&args.roster).try_for_each(|input| args.outputs.keep_clear_of(input))?;
    let saved = Some(out.join(assignment::FILE))
        .filter(|path| path.exists())
        .map(|path| Settings::read(&path))
        .transpose()?;
    let choice = Choice {
        exercises: args.exercises.clone(),
        scale: args.scale,
        rounding: args.rounding,
        seed: args.seed,
    };
    let mut settings = saved.clone().unwrap_or_default().with(&kit, &choice)?;
    let roster = args.roster.as_deref().map(Roster::read).transpose()?;
    let written = match &args.adjustments {
        Some(path) => adjustments::Written::read(path)?,
        None => adjustments::Written::in_folder(out)?,
    };
    let engine = confined_engine(args.allow_unconfined)?;
    let scratch = engine.cache.scratch()?;
    let (people, notices) = classroom::enrol(&kit, &args.inputs, roster.as_ref(), scratch.path())?;
    let survey =
        settings.exercises.is_empty().then(|| Survey::of(&kit, &people, scratch.path(), wishes.jobs));
    if let Some(survey) = &survey {
        settings.exercises = survey.common().map(Weighted::named).collect();
        if settings.exercises.is_empty() {
            let counts = Some(summary::counts(survey, |_| true)).filter(|counts| !counts.is_empty());
            return Err(Error::Input(t!(
                "class-nothing-in-common",
                counts = counts.unwrap_or_else(|| t!("class-none"))
            )));
        }
    }
    let exercises = classroom::exercises(&kit, &settings)?;
    let grading = Grading::new(&engine, &kit, &settings, &exercises, scratch.path())?;
    let adjusted = written.resolve(&people, &grading)?;

    let mut folder = Folder::open(out)?;
    folder.start(args.partition.is_some())?;
    let (path, reused) = (folder.path(assignment::FILE), saved.as_ref() == Some(&settings));
    if !reused {
        files::write(&path, settings.to_toml())?;
    }
    console::out(&summary::assignment(&settings, survey.as_ref(), &path, reused));

    let pace = Pace { jobs: wishes.jobs, progress: &summary::progress };
    let ours = people.iter().filter(|person| args.partition.is_none_or(|part| part.holds(&person.id)));
    let (mut class, mut failures) = grading.grade(&ours.collect::<Vec<_>>(), &adjusted, pace);
    class.notices = [grading.notices(wishes.jobs), notices].concat();
    if args.no_explain {
        failures.clear();
    }
    let worksheet = roster.and_then(|roster| roster.worksheet);
    let Some(partition) = args.partition else {
        return args
            .outputs
            .publish(&mut folder, class, worksheet, |class| grading.explain(class, &failures, pace));
    };
    grading.explain(&mut class, &failures, pace);
    let basis = grading.basis(&settings, &people, (&adjusted, written.digest()), wishes.jobs);
    let ids = people.iter().map(|person| person.id.clone()).collect();
    let shard = Shard { version: Version, partition, basis, ids, worksheet, class };
    folder.write_shard(&shard)?;
    console::out(&summary::class(&shard.class, None));
    let path = folder.path(shard::FILE);
    console::out(&format!(
        "\n{}",
        wrapped(PLAIN, 0, &t!("class-shard-written", part = partition.to_string(), path = path))
    ));
    Ok(status(&shard.class))
}

fn confined_engine(allow_unconfined: bool) -> Result<Engine> {
    let engine = Engine::new()?;
    let isolation = engine.sandbox.isolation();
    match isolation {
        Isolation::Full => {}
        _ if allow_unconfined => {
            console::warn(&t!("weak-isolation", isolation = words::isolation(isolation)))
        }
        _ => return Err(Error::Input(t!("class-unconfined", isolation = words::isolation(isolation)))),
    }
    Ok(engine)
}

fn status(class: &Class) -> Status {
    if !class.has_grader_error() {
        return Status::Done;
    }
    console::warn(&t!("class-grader-errors"));
    Status::GraderFailed
}

impl Outputs {
    fn wishes(&self) -> Wishes {
        let jobs = self.jobs.map_or_else(parallel::cores, usize::from);
        Wishes { reveal: self.reveal, junit: self.junit, overwrite_marks: self.overwrite_marks, jobs }
    }

    /// Refuses an output folder that would change an input.
    pub fn keep_clear_of(&self, input: &Path) -> Result<()> {
        let (real, out) = (input.canonicalize().map_err(Error::reading(input))?, resolved(&self.out));
        if out.starts_with(&real) || OUTPUTS.iter().any(|name| real.starts_with(out.join(name))) {
            return Err(Error::Input(t!("class-out-overlaps", out = self.out, input = input)));
        }
        Ok(())
    }

    /// Writes everything and sums it up. `explain` may be slow, so it runs once the marks are safe.
    pub fn publish(
        &self,
        folder: &mut Folder,
        mut class: Class,
        worksheet: Option<classroom::worksheet::Worksheet>,
        explain: impl FnOnce(&mut Class),
    ) -> Result<Status> {
        let filled = worksheet.is_some().then_some("worksheet.csv");
        folder.write_marks(&mut class, worksheet, self.wishes())?;
        explain(&mut class);
        let mut written = folder.write_pages(&class, self.wishes())?;
        written.extend(filled);
        if !folder.path(adjustments::FILE).exists() {
            files::write(&folder.path(adjustments::FILE), adjustments::template())?;
        }
        let changes = folder.finish(&class)?;
        console::out(&(summary::class(&class, changes.as_deref()) + &summary::written(&self.out, &written)));
        Ok(status(&class))
    }
}

/// Where a path leads, even if its end does not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            std::path::Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}
