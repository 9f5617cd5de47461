fn main() -> std::process::ExitCode {
    dicelink::run()
}
