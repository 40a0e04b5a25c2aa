fn main() -> std::process::ExitCode {
    sparring::run_pbrain()
}
