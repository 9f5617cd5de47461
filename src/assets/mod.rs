//! Styles, scripts and images, compiled into the binary and named after their content.

mod minify;

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use sha2::{Digest, Sha256};

/// Declares `Assets` with a field for each line. A line may use the fields above it.
macro_rules! assets {
    ($($(#[$doc:meta])* $field:ident = $asset:expr;)+) => {
        pub struct Assets {
            $($(#[$doc])* pub $field: Asset,)+
        }

        impl Assets {
            fn new() -> Self {
                $(let $field = $asset;)+
                Self { $($field),+ }
            }

            fn all(&self) -> impl Iterator<Item = &Asset> {
                [$(&self.$field),+].into_iter()
            }
        }
    };
}

/// A bundle of files in `assets/css/`, in the order of the cascade.
macro_rules! styles {
    ($name:literal: $($file:literal),+ $(,)?) => {
        Asset::styles($name, &[$(include_str!(concat!("../../assets/css/", $file, ".css"))),+])
    };
}

/// A bundle of files in `assets/js/`.
macro_rules! scripts {
    ($name:literal: $($file:literal),+ $(,)?) => {
        Asset::scripts($name, &[$(include_str!(concat!("../../assets/js/", $file, ".js"))),+])
    };
}

macro_rules! png {
    ($name:literal) => {
        Asset::new($name, "image/png", Cow::Borrowed(include_bytes!(concat!("../../assets/images/", $name))))
    };
}

// A page links its style bundles in the order of this list.
assets! {
    /// For every page.
    app_css = styles!("app.css":
        "palette", "document", "motion", "screen-reader", "bar", "icon", "game-menu", "panel", "ways", "button", "field",
        "notice", "progress", "die", "status", "double-tap", "pending",
    );
    /// For every page of a game of Dice Five.
    five_css = styles!("five.css":
        "five/buttons", "five/popover", "five/screen", "five/tray", "five/card", "five/recap",
        "five/told-turns", "five/seat-colours", "five/totals", "five/seat-picker",
        "five/choice",
    );
    /// For three players or more.
    sheet_css = styles!("sheet.css": "five/sheet");
    /// For friends round one phone.
    handover_css = styles!("handover.css": "five/handover");
    /// For a friend game that asks who is there, or which branch goes on.
    question_css = styles!("question.css": "five/question");
    /// For practice.
    advice_css = styles!("advice.css": "five/switch", "five/advice", "five/hints", "five/coach");
    pad_css = styles!("pad.css": "five/pad");
    moment_css = styles!("moment.css": "moment", "confetti");
    /// For every page but a game in play.
    pages_css = styles!("pages.css":
        "page", "globe", "text", "hero", "logo", "figures", "table", "option", "place-card", "menu", "fold", "podium",
        "standings", "tags", "next-step", "share", "days", "trophy", "flame", "group-lines", "group-send",
        "group/badge",
        "running-totals", "five/finale", "five/last-turn", "five/luck",
    );
    /// For every page that shows a die of Dice Bloom.
    bloom_dice_css = styles!("bloom-dice.css": "bloom/die", "bloom/drawing", "bloom/lesson");
    /// For a round of Dice Bloom and its result.
    bloom_css = styles!("bloom.css":
        "bloom/screen", "bloom/counts", "bloom/news", "bloom/tray", "bloom/outlook", "bloom/piece",
        "bloom/board", "bloom/pop", "bloom/medals",
    );
    bloom_result_css = styles!("bloom-result.css": "bloom/achievement", "bloom/result");
    home_css = styles!("home.css":
        "home/screen", "home/pill", "home/games", "home/dice-fan", "home/today",
        "home/friends", "home/line-up",
    );
    /// For a group and the rivals.
    week_css = styles!("week.css":
        "tabs", "week", "group/join", "group/today", "group/triumph", "group/honours", "group/screen",
        "rival",
    );
    settings_css = styles!("settings.css": "settings", "language");
    help_css = styles!("help.css": "help/page", "help/steps", "help/pictures");
    /// For the review and the statistics.
    charts_css = styles!("charts.css": "chart", "skill", "stats");
    /// For a review, and trying its choices again.
    review_css = styles!("review.css": "five/review", "five/lesson", "five/retry", "bloom/review", "veil");

    app_js = scripts!("app.js": "taps", "moves", "voice", "waiting", "keys", "zone");
    five_js = scripts!("five.js": "five-holds");
    pad_js = scripts!("pad.js": "pad");
    awake_js = scripts!("awake.js": "awake");
    bloom_js = scripts!("bloom.js": "bloom-rotate", "bloom-land", "bloom-drag", "bloom-keys", "bloom-clock");
    bloom_review_js = scripts!("bloom-review.js": "bloom-review");
    home_js = scripts!("home.js": "today", "overnight");
    share_js = scripts!("share.js": "share", "standings");
    sound_js = scripts!("sound.js": "sound");

    icon = Asset::text("icon.svg", "image/svg+xml", include_str!("../../assets/images/icon.svg").to_owned());
    icon_180 = png!("icon-180.png");
    icon_192 = png!("icon-192.png");
    icon_512 = png!("icon-512.png");
    manifest = Asset::manifest(&icon_192, &icon_512);
    five_preview = png!("five.png");
}

impl Assets {
    pub fn get() -> &'static Self {
        static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::new);
        &ASSETS
    }

    /// The asset that a name with any hash stands for. During an upgrade, a page from one version
    /// may ask a replica of the other.
    pub fn find(&self, name: &str) -> Option<&Asset> {
        fn unhashed(name: &str) -> Option<(&str, &str)> {
            Some((name.split_once('.')?.0, name.rsplit_once('.')?.1))
        }
        self.all().find(|asset| unhashed(&asset.name) == unhashed(name))
    }
}

pub struct Asset {
    /// Such as `app.1f3a9c04be.css`.
    pub name: String,
    pub content_type: &'static str,
    pub bytes: Cow<'static, [u8]>,
    /// Filled when it is first sent compressed.
    pub gzipped: OnceLock<Vec<u8>>,
}

impl Asset {
    fn new(plain_name: &str, content_type: &'static str, bytes: Cow<'static, [u8]>) -> Self {
        let hash = Sha256::digest(&bytes)[..5].iter().fold(0_u64, |hash, &byte| hash << 8 | u64::from(byte));
        Self {
            name: plain_name.replace('.', &format!(".{hash:010x}.")),
            content_type,
            bytes,
            gzipped: OnceLock::new(),
        }
    }

    fn text(plain_name: &str, content_type: &'static str, text: String) -> Self {
        Self::new(plain_name, content_type, text.into_bytes().into())
    }

    /// A browser that would apply only part of the styles, such as `NetSurf`, skips them all and shows
    /// the plain page. `inset` is about as old as the rest of what they rely on.
    fn styles(plain_name: &str, sheets: &[&str]) -> Self {
        let rules: String = sheets.iter().copied().map(minify::styles).collect();
        Self::text(plain_name, "text/css; charset=utf-8", format!("@supports (inset:0){{{rules}}}"))
    }

    /// Modules import nothing and talk through DOM events, so a block each keeps them apart.
    fn scripts(plain_name: &str, modules: &[&str]) -> Self {
        let blocks =
            modules.iter().flat_map(|module| ["{".to_owned(), minify::script(module), "}".to_owned()]);
        Self::text(plain_name, "text/javascript; charset=utf-8", blocks.collect())
    }

    fn manifest(icon_192: &Self, icon_512: &Self) -> Self {
        let text = include_str!("../../assets/app.webmanifest")
            .replace("icon-192.png", &icon_192.name)
            .replace("icon-512.png", &icon_512.name);
        Self::text("app.webmanifest", "application/manifest+json", text)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::PathBuf;

    use super::*;

    fn files_under(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }

    #[test]
    fn every_stylesheet_is_in_exactly_one_bundle() {
        let served: String = Assets::get().all().map(|asset| String::from_utf8_lossy(&asset.bytes)).collect();
        for path in files_under(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/css").into()) {
            let rules = minify::styles(&fs::read_to_string(&path).unwrap());
            assert_eq!(served.matches(&rules).count(), 1, "{}", path.display());
        }
    }
}
