//! `grader watch`
//!
//! Saves, keys and checks each have threads of their own, which send `Event`s to the one loop that
//! holds the state and draws.

mod input;
mod job;
mod session;
mod view;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use input::Key;
use job::{Job, News};
use session::Session;
use view::Display;

use super::{Global, Status, grading::Settings, shared};
use crate::{
    engine::Engine,
    error::Result,
    learner::{course, saves::Saves},
    report::{self, console, screen},
};

#[derive(Default, clap::Args)]
pub struct Args {
    #[arg(help = t!("help-watch-name"))]
    name: Option<String>,
    #[arg(long, help = t!("help-watch-poll"))]
    poll: bool,
    #[command(flatten)]
    settings: Settings,
}

enum Event {
    Saved(String),
    Key(Key),
    /// From the check that is running.
    News(News),
    /// That check has ended, and will send nothing more.
    Done,
}

pub fn run(global: &Global, args: &Args) -> Result<Status> {
    let kit = global.kit()?;
    let in_hand = course::in_hand(&kit, &shared::progress(&kit)?);
    let in_hand = shared::exercise_here(&kit).or(in_hand);
    let first = shared::exercise_meant(&kit, args.name.as_deref().or(in_hand))?;
    let engine = Engine::new()?;

    let (sender, events) = mpsc::channel();
    let (mut saves, on_save) = (Saves::new(&kit, !args.poll), sender.clone());
    thread::spawn(
        move || while saves.poll().into_iter().all(|name| on_save.send(Event::Saved(name)).is_ok()) {},
    );
    let stop = stop_on_signal_or_panic();
    let mut display = Display::open()?;
    input::listen(sender.clone(), display.is_screen());

    let mut session = Session::new(kit.clone(), first, display.is_screen());
    let watch = Watch { engine: &engine, settings: &args.settings, sender, events, stop };
    watch.until_quit(&mut session, &mut display)?;
    drop(display);
    let solved = course::solved_count(&session.kit, &shared::progress(&session.kit)?);
    console::out(&(report::course::progress_bar(solved, session.kit.names.len()) + "\n"));
    Ok(Status::Done)
}

/// A signal would otherwise end the process with the terminal still raw.
fn stop_on_signal_or_panic() -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT] {
        let _ = signal_hook::flag::register(signal, stop.clone());
    }
    let (report, flag) = (std::panic::take_hook(), stop.clone());
    std::panic::set_hook(Box::new(move |panic| {
        flag.store(true, Ordering::Relaxed);
        screen::restore();
        report(panic);
    }));
    stop
}

struct Watch<'a> {
    engine: &'a Engine,
    settings: &'a Settings,
    sender: Sender<Event>,
    events: Receiver<Event>,
    stop: Arc<AtomicBool>,
}

impl Watch<'_> {
    fn until_quit(&self, session: &mut Session, display: &mut Display) -> Result<()> {
        // Leaving the scope waits for the running check, so that it cleans up after itself.
        thread::scope(|scope| {
            let start = |job: Job| {
                let (engine, settings, sender) = (self.engine, self.settings, self.sender.clone());
                scope.spawn(move || {
                    job.run(engine, settings, &|news| drop(sender.send(Event::News(news))));
                    drop(sender.send(Event::Done));
                });
            };
            let ended = self.serve(session, display, start);
            session.cancel();
            ended
        })
    }

    fn serve(&self, session: &mut Session, display: &mut Display, start: impl Fn(Job)) -> Result<()> {
        const SIGNAL_DELAY: Duration = Duration::from_millis(100);
        let mut input_ended = false;
        loop {
            session.next_job().map(&start);
            display.show(session)?;
            if input_ended && session.is_idle() {
                return Ok(());
            }
            let event = loop {
                match self.events.recv_timeout(SIGNAL_DELAY) {
                    _ if self.stop.load(Ordering::Relaxed) => return Ok(()),
                    Ok(event) => break event,
                    Err(_) => {}
                }
            };
            match event {
                Event::Saved(name) => session.saved(&name),
                Event::News(news) => session.learn(news),
                Event::Done => session.job_done(),
                Event::Key(Key::Quit) => return Ok(()),
                Event::Key(Key::EndOfInput) => input_ended = true,
                Event::Key(key) => {
                    if !session.press(key) {
                        display.press(key)?;
                    }
                }
            }
        }
    }
}
