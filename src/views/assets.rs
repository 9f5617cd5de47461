//! Styles, scripts and images, compiled into the binary and named after their content.

use std::borrow::Cow;
use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::minify;

macro_rules! sources {
    ($($path:literal),+) => { [$(include_str!(concat!("../../assets/", $path))),+] };
}

macro_rules! image {
    ($name:literal) => {
        Asset::new($name, "image/png", Cow::Borrowed(include_bytes!(concat!("../../assets/images/", $name))))
    };
}

pub struct Asset {
    /// Such as `app.1f3a9c04be.css`.
    pub name: String,
    pub content_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
    /// `None` for images, which are compressed already.
    pub gzipped: Option<Vec<u8>>,
}

impl Asset {
    fn new(plain_name: &str, content_type: &'static str, bytes: Cow<'static, [u8]>) -> Self {
        let hash = Sha256::digest(&bytes)[..5].iter().fold(0_u64, |hash, &byte| hash << 8 | u64::from(byte));
        Self { name: plain_name.replace('.', &format!(".{hash:010x}.")), content_type, bytes, gzipped: None }
    }

    fn text(plain_name: &str, content_type: &'static str, text: String) -> Self {
        let gzipped = gzip(text.as_bytes(), Compression::best());
        Self { gzipped, ..Self::new(plain_name, content_type, text.into_bytes().into()) }
    }

    fn styles(plain_name: &str, sheets: &[&str]) -> Self {
        Self::text(
            plain_name,
            "text/css; charset=utf-8",
            sheets.iter().map(|sheet| minify::styles(sheet)).collect(),
        )
    }

    /// Modules import nothing and talk through DOM events, so a block each keeps them apart.
    fn scripts(plain_name: &str, modules: &[&str]) -> Self {
        let lines = modules
            .iter()
            .flat_map(|module| ["{"].into_iter().chain(minify::code_lines(module)).chain(["}"]));
        Self::text(plain_name, "text/javascript; charset=utf-8", lines.collect::<Vec<_>>().join("\n"))
    }
}

pub struct Assets {
    pub app_css: Asset,
    pub app_js: Asset,
    pub bloom_css: Asset,
    pub bloom_js: Asset,
    pub sound_js: Asset,
    pub icon: Asset,
    /// 180, 192 and 512 pixels wide.
    pub home_icons: [Asset; 3],
    pub manifest: Asset,
    /// The pictures of link previews, by game.
    pub previews: [Asset; 2],
}

impl Assets {
    pub fn get() -> &'static Self {
        static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::bundle);
        &ASSETS
    }

    /// The asset that a name with any hash stands for. During an upgrade, a page from one version
    /// may ask a replica of the other.
    pub fn find(&self, name: &str) -> Option<&Asset> {
        fn unhashed(name: &str) -> Option<(&str, &str)> {
            Some((name.split_once('.')?.0, name.rsplit_once('.')?.1))
        }
        [
            &self.app_css,
            &self.app_js,
            &self.bloom_css,
            &self.bloom_js,
            &self.sound_js,
            &self.icon,
            &self.manifest,
        ]
        .into_iter()
        .chain(&self.home_icons)
        .chain(&self.previews)
        .find(|asset| unhashed(&asset.name) == unhashed(name))
    }

    fn bundle() -> Self {
        let home_icons = [image!("icon-180.png"), image!("icon-192.png"), image!("icon-512.png")];
        let manifest = include_str!("../../assets/app.webmanifest")
            .replace("icon-192.png", &home_icons[1].name)
            .replace("icon-512.png", &home_icons[2].name);
        Self {
            app_css: Asset::styles(
                "app.css",
                &sources![
                    "css/base.css",
                    "css/dice.css",
                    "css/table.css",
                    "css/five.css",
                    "css/seats.css",
                    "css/result.css",
                    "css/pages.css",
                    "css/pending.css"
                ],
            ),
            app_js: Asset::scripts(
                "app.js",
                &sources!["js/moves.js", "js/keys.js", "js/share.js", "js/zone.js"],
            ),
            bloom_css: Asset::styles("bloom.css", &sources!["css/bloom.css"]),
            bloom_js: Asset::scripts(
                "bloom.js",
                &sources!["js/bloom-rotate.js", "js/bloom-drag.js", "js/bloom-keys.js", "js/bloom-clock.js"],
            ),
            sound_js: Asset::scripts("sound.js", &sources!["js/sound.js"]),
            icon: Asset::text(
                "icon.svg",
                "image/svg+xml",
                include_str!("../../assets/images/icon.svg").to_owned(),
            ),
            manifest: Asset::text("app.webmanifest", "application/manifest+json", manifest),
            home_icons,
            previews: [image!("five.png"), image!("bloom.png")],
        }
    }
}

pub fn gzip(bytes: &[u8], level: Compression) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::with_capacity(bytes.len() / 2), level);
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok()
}
