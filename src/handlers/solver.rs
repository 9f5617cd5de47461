use std::sync::Arc;
use std::time::Instant;
use std::{io, thread};

use tokio::sync::SetOnce;

use crate::strategy::five::{Computer, Level, ValueTable};

/// The solver's table, which is computed in the background. Clones share it.
#[derive(Clone, Default)]
pub struct Solver(Arc<SetOnce<ValueTable>>);

impl Solver {
    /// Starts computing on a thread of its own.
    pub fn start(&self) -> io::Result<()> {
        let slot = Arc::clone(&self.0);
        let solve = move || {
            let started = Instant::now();
            if slot.set(ValueTable::solve()).is_ok() {
                tracing::info!(milliseconds = started.elapsed().as_millis(), "the solver is ready");
            }
        };
        thread::Builder::new().name("solver".to_owned()).spawn(solve).map(drop)
    }

    /// For a device, which never waits for it.
    pub(super) fn table(&self) -> Arc<SetOnce<ValueTable>> {
        Arc::clone(&self.0)
    }

    /// Waits for the table while the worker serves other requests.
    pub(super) async fn values(&self) -> &ValueTable {
        self.0.wait().await
    }

    /// For a page that is better with the table, and must not wait for it.
    pub(super) fn values_if_ready(&self) -> Option<&ValueTable> {
        self.0.get()
    }

    /// Only Hard waits.
    pub(super) async fn computer(&self, level: Level) -> Computer<'_> {
        match level {
            Level::Easy => Computer::Easy,
            Level::Medium => Computer::Medium,
            Level::Hard => Computer::Hard(self.values().await),
        }
    }
}
