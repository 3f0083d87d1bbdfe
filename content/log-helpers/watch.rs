// Prints a log for Tilepath's Watch. Add `mod watch;`. Each call gives its entry back:
//   queue.push_back(watch::start(first));
//   while let Some(cell) = queue.pop_front() { watch::take(&cell); … }
//   queue.push_back(watch::put(next));
use std::{fmt::Debug, panic::Location};

#[track_caller]
fn say<T: Debug>(kind: &str, entry: T) -> T {
    let at = Location::caller();
    println!("{} {:?} @{}:{}", kind, entry, at.file(), at.line());
    entry
}

#[track_caller]
pub fn start<T: Debug>(entry: T) -> T { say("start", entry) }

#[track_caller]
pub fn put<T: Debug>(entry: T) -> T { say("put", entry) }

#[track_caller]
pub fn take<T: Debug>(entry: T) -> T { say("take", entry) }
