//! One binary for the desktop and the browser.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    // Arguments come first, so that the headless commands never touch a display.
    onepad::cli::run().map_or_else(|status| status, onepad::shell::open)
}

#[cfg(target_arch = "wasm32")]
fn main() {
    onepad::shell::open();
}
