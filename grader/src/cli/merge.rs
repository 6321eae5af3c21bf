//! `grader merge`

use std::path::PathBuf;

use super::{Status, class::Outputs};
use crate::{
    classroom::{
        adjustments,
        assignment::{self, Settings},
        shard::Shard,
    },
    error::{Error, Result},
    files,
    report::class::Folder,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "DIR", help = t!("help-class-shards"))]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args) -> Result<Status> {
    let out = &args.outputs.out;
    let Shard { basis, worksheet, class, .. } = Shard::merge(&args.shards[0], &args.shards[1..])?;
    args.shards.iter().try_for_each(|shard| args.outputs.keep_clear_of(shard))?;
    if adjustments::Written::in_folder(out)?.digest().is_some_and(|ours| basis.adjustments != Some(ours)) {
        return Err(Error::Input(t!("class-merge-unadjusted", path = out.join(adjustments::FILE))));
    }
    let mut folder = Folder::open(out)?;
    folder.start(false)?;
    let path = folder.path(assignment::FILE);
    if Settings::read(&path).ok().as_ref() != Some(&basis.settings) {
        files::write(&path, basis.settings.to_toml())?;
    }
    args.outputs.publish(&mut folder, class, worksheet, |_| ())
}
