//! A run in time: the clock that drives it, the log that records it, rewinding and forecasting.

mod chronicle;
mod clock;
mod forecast;
mod history;
mod live;
mod rerun;
mod script;
pub mod sort_key;

pub use chronicle::{Chronicle, Leak, Sample};
pub use clock::{Micros, SECOND, Speed};
pub use forecast::{Forecast, Outlook};
pub use history::{Entry, History, Moment};
pub use live::{Run, Stage};
pub use rerun::Rerun;
pub use script::{Outcome, Script, play_out};
