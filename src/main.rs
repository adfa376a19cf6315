fn main() -> std::process::ExitCode {
    avoidcert::cli::main()
}
