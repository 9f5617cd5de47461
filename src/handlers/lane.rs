//! Threads for work that would hold up a worker. A request waits its turn in one, and meanwhile the
//! workers go on answering moves.
//!
//! Each kind of work has a lane of its own, so that a flood of one kind delays no other. They belong to
//! the process and not to a `Site`, as the cores and the memory that they bound do.

use std::sync::OnceLock;
use std::{io, thread};

use actix_web::rt;
use tokio::sync::{mpsc, oneshot};

use crate::views::Refusal;

/// Pictures and QR codes.
pub static DRAWING: Lane = Lane::new("drawing");
pub static REVIEWS: Lane = Lane::new("reviews");
/// What a player waits for in the course of play: a par, a hint, a result, or a page that sums up their games.
pub static SUMS: Lane = Lane::new("sums");

type Job = Box<dyn FnOnce() + Send>;

pub struct Lane {
    name: &'static str,
    jobs: OnceLock<io::Result<mpsc::UnboundedSender<Job>>>,
}

impl Lane {
    const fn new(name: &'static str) -> Self {
        Self { name, jobs: OnceLock::new() }
    }

    /// Does the work in this lane, unless the client has gone before its turn comes. A connection has one
    /// request at a time, so the limit on connections bounds the queue.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        let job = move || {
            rt::spawn(async move {
                if !answer.is_closed() {
                    // This fails only if the client has gone meanwhile.
                    let _ = answer.send(work().await);
                }
            });
        };
        let jobs = self.jobs.get_or_init(|| self.start()).as_ref().map_err(Refusal::internal)?;
        jobs.send(Box::new(job)).map_err(Refusal::internal)?;
        answered.await.map_err(Refusal::internal)?
    }

    /// The same for heavy work. Other work is done at once.
    pub async fn run_if<T: Send + 'static>(
        &self,
        is_heavy: bool,
        work: impl AsyncFnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if is_heavy { self.run(work).await } else { work().await }
    }

    /// Jobs are tasks, so that one which waits for the solver lets the next one pass.
    fn start(&self) -> io::Result<mpsc::UnboundedSender<Job>> {
        let (sender, mut jobs) = mpsc::unbounded_channel::<Job>();
        let serve = async move {
            while let Some(job) = jobs.recv().await {
                job();
            }
        };
        thread::Builder::new().name(self.name.to_owned()).spawn(|| rt::System::new().block_on(serve))?;
        Ok(sender)
    }
}
