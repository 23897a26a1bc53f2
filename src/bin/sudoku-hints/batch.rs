//! Working through a stream of any length on all cores, in bounded memory, and printing in the order of the input.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::progress::Progress;
use crate::report::{self, Exit, Report, Style, Tally};

/// Puzzles differ a millionfold in cost, so a chunk grows or shrinks until it takes about this long.
const CHUNK_TIME: Duration = Duration::from_millis(1);
const LARGEST_CHUNK: usize = 256;
/// How much finished output may wait for a slow puzzle before the other threads wait too.
const MOST_WAITING_BYTES: usize = 2 << 20;
const MOST_THREADS: usize = 1024;
/// As much as the main thread has, since the searches recurse.
const STACK_SIZE: usize = 8 << 20;
/// The status with which Rust ends a program that has panicked.
const PANIC_STATUS: i32 = 101;

pub struct Batch {
    pool: ThreadPool,
    style: Style,
}

impl Batch {
    pub fn new(threads: Option<NonZeroUsize>, style: Style) -> Result<Batch, String> {
        // The other threads would wait for ever for the output of one that has panicked.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report_panic(panic);
            std::process::exit(PANIC_STATUS);
        }));
        let threads = threads.map_or(0, |threads| threads.get().min(MOST_THREADS));
        let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_SIZE).use_current_thread().build();
        Ok(Batch { pool: pool.map_err(|error| format!("the threads cannot be started: {error}"))?, style })
    }

    pub fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    /// Does a job on each item. `take` gives at most so many items, each after its line, and none only at the end.
    pub fn run<T: Send>(
        &self,
        mut take: impl FnMut(usize) -> Vec<(usize, T)> + Send,
        progress: Option<Progress>,
        job: impl Fn(T, &mut Report) + Sync,
    ) -> Tally {
        let (printer, has_room) = (Mutex::new(Printer { progress, ..Printer::default() }), Condvar::new());
        let size = AtomicUsize::new(1);
        // Freed, these would go back to the system and be faulted in again, which stalls every thread.
        let spare_texts = Mutex::new(Vec::new());
        let chunks = std::iter::from_fn(|| Some(take(size.load(Relaxed))).filter(|chunk| !chunk.is_empty()));
        let work = |(number, chunk): (usize, Vec<(usize, T)>)| {
            let (started, length, mut report) = (Instant::now(), chunk.len(), Report::new(self.style));
            report.out = spare_texts.lock().expect("a panic ends the process").pop().unwrap_or_default();
            for (line, item) in chunk {
                report.begin(line);
                job(item, &mut report);
            }
            let fitting = CHUNK_TIME.as_nanos() * length as u128 / started.elapsed().as_nanos().max(1);
            size.store((fitting as usize).clamp(1, LARGEST_CHUNK.min(size.load(Relaxed) * 2)), Relaxed);

            let mut printer = printer.lock().expect("a panic ends the process");
            printer.accept(number, report, |mut text| {
                let mut spare = spare_texts.lock().expect("a panic ends the process");
                if spare.len() <= self.threads() {
                    text.clear();
                    spare.push(text);
                }
            });
            has_room.notify_all();
            drop(has_room.wait_while(printer, |printer| printer.waiting_bytes > MOST_WAITING_BYTES));
        };
        self.pool.install(|| chunks.enumerate().par_bridge().for_each(work));
        let printer = printer.into_inner().expect("a panic ends the process");
        printer.progress.iter().for_each(Progress::finish);
        printer.tally
    }
}

#[derive(Default)]
struct Printer {
    /// The number of the chunk whose turn it is.
    next: usize,
    waiting: BTreeMap<usize, Report>,
    waiting_bytes: usize,
    progress: Option<Progress>,
    tally: Tally,
}

impl Printer {
    /// Prints what is due, and hands over the texts that it is done with.
    fn accept(&mut self, number: usize, report: Report, recycle: impl Fn(String)) {
        self.waiting_bytes += report.size();
        self.waiting.insert(number, report);
        while let Some(report) = self.waiting.remove(&self.next) {
            self.next += 1;
            self.waiting_bytes -= report.size();
            self.print(&report);
            recycle(report.out);
        }
    }

    fn print(&mut self, report: &Report) {
        let write = || {
            io::stdout()
                .write_all(report.out.as_bytes())
                .inspect(|()| _ = io::stderr().write_all(report.log.as_bytes()))
        };
        let shares_screen = report.style.is_terminal || !report.log.is_empty();
        let written = match &self.progress {
            Some(progress) if shares_screen => progress.suspend(write),
            _ => write(),
        };
        if let Err(error) = written {
            self.progress.iter().for_each(Progress::finish);
            // A reader that has seen enough, such as `head`, is no fault. Other threads may be waiting for input,
            // so the only prompt way out is to exit.
            let is_closed = error.kind() == ErrorKind::BrokenPipe;
            let exit =
                if is_closed { Exit::Done } else { report::fail(&format!("the output cannot be written: {error}")) };
            std::process::exit(exit as i32);
        }
        self.tally.add(report.tally);
        if let Some(progress) = &mut self.progress {
            progress.show(report.line, self.tally.puzzles);
        }
    }
}
