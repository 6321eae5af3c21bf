//! `grader new`

use super::{Global, Status};
use crate::{
    author::new,
    engine::Engine,
    error::Result,
    report::{authoring, console},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = t!("help-new-name"))]
    name: String,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    new::exercise(&Engine::new()?, &new::kit(global.kit.as_deref())?, &args.name)?;
    console::out(&authoring::created(&args.name));
    Ok(Status::Done)
}
