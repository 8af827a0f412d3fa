//! x
fn main() -> std::process::ExitCode {
    onepad::cli::run().err().unwrap_or(std::process::ExitCode::SUCCESS)
}
