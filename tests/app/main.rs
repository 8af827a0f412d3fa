//! The screens and the store, tested with no window. One binary, because linking is slow.

mod driver;
mod lesson;
