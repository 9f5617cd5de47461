//! A browser without a socket: it hands requests straight to the application, so that whatever a
//! parser accepts is also played and rendered. Every answer is held to the server's promises.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use actix_web::dev::ServiceResponse;
use actix_web::http::header::{COOKIE, HeaderValue, LOCATION, SET_COOKIE};
use actix_web::http::{StatusCode, Uri};
use actix_web::rt::{System, SystemRunner};
use actix_web::test::{TestRequest, call_service, init_service};
use actix_web::web::Data;
use dicelink::internals::{Keyring, Moment, Secret, Site, Solver, Words, Zone, app};

/// 2027-01-15, at 08:00 UTC.
const NOW: Moment = Moment(1_800_000_000);
/// nginx's default buffer has 4 KB.
const MOST_HEADER_BYTES: usize = 3000;
const MOST_REDIRECTS: usize = 4;

pub static SITE: LazyLock<Data<Site>> = LazyLock::new(|| {
    let secret = Secret::parse("a secret that the fuzz targets know").unwrap();
    let solver = Solver::default();
    solver.start().unwrap();
    let keyring = Keyring::new(&secret, &[]);
    Data::new(Site {
        keyring,
        public_url: None,
        zone: Zone::UTC,
        clock: Arc::new(|| NOW),
        randomness: Arc::new(getrandom::u64),
        solver,
        words: Words::english(),
    })
});

thread_local! {
    static RUNTIME: SystemRunner = System::new();
}

#[derive(Default)]
pub struct Browser {
    pub cookies: BTreeMap<String, String>,
    /// Sent as a `Cookie` header of its own.
    pub stray_cookies: Option<HeaderValue>,
    /// Where the last request ended, after its redirects.
    pub path: String,
}

impl Browser {
    /// `None` if HTTP cannot carry the path.
    pub fn get(&mut self, path: &str) -> Option<StatusCode> {
        path.parse::<Uri>().ok()?;
        Some(self.follow(path, TestRequest::get()))
    }

    pub fn post(&mut self, path: &str, form: &[u8]) -> StatusCode {
        self.follow(path, TestRequest::post().set_payload(form.to_vec()))
    }

    /// The path of the game that it is at, also from the Send page.
    pub fn link(&self) -> String {
        self.path.split('?').next().unwrap().trim_end_matches("/send").to_owned()
    }

    fn follow(&mut self, path: &str, request: TestRequest) -> StatusCode {
        self.path = path.to_owned();
        let mut response = self.send(request);
        for _ in 0..MOST_REDIRECTS {
            let Some(location) = response.headers().get(LOCATION) else {
                return response.status();
            };
            self.path = location.to_str().unwrap().to_owned();
            response = self.send(TestRequest::get());
        }
        panic!("{path} redirects in a circle");
    }

    fn send(&mut self, request: TestRequest) -> ServiceResponse {
        let cookies: String = self.cookies.iter().map(|(name, value)| format!("{name}={value}; ")).collect();
        let mut request = request.uri(&self.path).append_header((COOKIE, cookies));
        if let Some(stray) = &self.stray_cookies {
            request = request.append_header((COOKIE, stray));
        }
        let answer = async {
            let service = init_service(app(SITE.clone())).await;
            call_service(&service, request.to_request()).await.map_into_boxed_body()
        };
        let response = RUNTIME.with(|runtime| runtime.block_on(answer));

        let (status, headers) = (response.status(), response.headers());
        let header_bytes: usize =
            headers.iter().map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len()).sum();
        assert!(!status.is_server_error(), "{status} for {}", self.path);
        assert!(header_bytes < MOST_HEADER_BYTES, "{header_bytes} bytes of headers for {}", self.path);
        assert!(!(status.is_client_error() && headers.contains_key(SET_COOKIE)), "a refusal set a cookie");
        headers.get_all(SET_COOKIE).for_each(|cookie| self.remember(cookie.to_str().unwrap()));
        response
    }

    fn remember(&mut self, cookie: &str) {
        match cookie.split_once(';').unwrap().0.split_once('=').unwrap() {
            (name, "") => self.cookies.remove(name),
            (name, value) => self.cookies.insert(name.to_owned(), value.to_owned()),
        };
    }
}
