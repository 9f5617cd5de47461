//! Running the real binary, and talking to it over plain sockets.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use scraper::{Html, Selector};
use tempfile::TempDir;

pub const SECRET: &str = "the-first-secret-of-these-tests-0123";
/// What the docs promise for a stop.
const LONGEST_STOP: Duration = Duration::from_secs(5);

/// A user with an empty home folder and no other environment.
pub struct Host(TempDir);

impl Host {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, variables: &[(&str, &str)]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dicelink"));
        command.env_clear().env("HOME", self.0.path()).env("DICELINK_LISTEN", "127.0.0.1:0");
        command.envs(variables.iter().copied()).current_dir(self.0.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn serve(&self, variables: &[(&str, &str)]) -> Server {
        Server::start(&mut self.command(variables))
    }

    pub fn prints(&self, argument: &str) -> String {
        let output = self.command(&[("DICELINK_SECRET", SECRET)]).arg(argument).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn is_untouched(&self) -> bool {
        fs::read_dir(self.0.path()).unwrap().next().is_none()
    }
}

/// A process that does not outlive a failed test.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the process to exit", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(started.elapsed() < LONGEST_STOP, "gave up waiting for {what}");
        sleep(Duration::from_millis(10));
    }
}

/// Runs a command that must fail, and gives its complaint.
pub fn complaint(command: &mut Command) -> String {
    let mut process = Process::spawn(command);
    // 2 is for a value that does not parse.
    assert!(matches!(process.exit_code(), Some(1 | 2)), "{command:?}");
    io::read_to_string(process.0.stderr.take().unwrap()).unwrap()
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text:?}");
    }
}

pub struct Server {
    pub process: Process,
    pub address: String,
    /// The first line of the log.
    pub settings: String,
    /// The first line of standard output.
    pub greeting: String,
    output: Box<dyn Read + Send + Sync>,
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Process::spawn(command);
        let mut log = BufReader::new(process.0.stderr.take().unwrap());
        let mut out = BufReader::new(process.0.stdout.take().unwrap());
        let (mut settings, mut greeting) = (String::new(), String::new());
        log.read_line(&mut settings).unwrap();
        out.read_line(&mut greeting).unwrap();
        let address = settings.split(' ').find_map(|word| word.strip_prefix("listen=")).expect(&settings);
        Self { process, address: address.to_owned(), settings, greeting, output: Box::new(log.chain(out)) }
    }

    /// One value of the log's first line.
    pub fn setting(&self, name: &str) -> &str {
        let mut words = self.settings.split_whitespace();
        words.find_map(|word| word.strip_prefix(name)?.strip_prefix('=')).expect(&self.settings)
    }

    pub fn send(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    }

    pub fn request(&self, method: &str, path: &str, headers: &str, form: &str) -> Response {
        let length = form.len();
        let head = format!("{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n");
        Response::read(self.send(format!("{head}{headers}Connection: close\r\n\r\n{form}").as_bytes()))
    }

    pub fn get(&self, path: &str) -> Response {
        self.request("GET", path, "", "")
    }

    /// Gives the path that the form leads to.
    pub fn post(&self, path: &str, form: &str) -> String {
        self.request("POST", path, "", form).header("location").to_owned()
    }

    pub fn new_game(&self) -> String {
        self.post("/new", "game=practice")
    }

    /// The faces of a game's next roll.
    pub fn roll(&self, game: &str) -> String {
        let page = Html::parse_document(&self.get(&self.post(game, "move=roll")).body);
        let dice = Selector::parse("[data-face]").unwrap();
        let faces: String = page.select(&dice).filter_map(|die| die.attr("data-face")).collect();
        assert_eq!(faces.len(), 5);
        faces
    }

    /// Sends the headers of a form, and waits until the server asks for its body.
    pub fn begin_form(&self, form: &str) -> TcpStream {
        const GO_ON: &[u8; 25] = b"HTTP/1.1 100 Continue\r\n\r\n";
        let head = "POST /new HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n";
        let mut stream = self.send(format!("{head}Content-Length: {}\r\n\r\n", form.len()).as_bytes());
        let mut answer = [0; GO_ON.len()];
        stream.read_exact(&mut answer).unwrap();
        assert_eq!(answer, *GO_ON);
        stream
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Gives all that the server wrote.
    pub fn stop(mut self) -> String {
        self.signal("TERM");
        assert_eq!(self.process.exit_code(), Some(0));
        [self.settings, self.greeting, io::read_to_string(self.output).unwrap()].concat()
    }
}

pub struct Response {
    pub status: u16,
    head: String,
    body: String,
}

impl Response {
    pub fn read(stream: TcpStream) -> Self {
        let text = io::read_to_string(stream).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, head: head.to_owned(), body: body.to_owned() }
    }

    pub fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).expect(&self.head)
    }
}
