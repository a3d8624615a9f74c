fn main() -> std::process::ExitCode {
    lewthwaite::run()
}
