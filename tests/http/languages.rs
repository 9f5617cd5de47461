//! Each reader gets every page in their own language.

use std::collections::{BTreeMap, BTreeSet};

use dicelink::internals::{Language, Words};
use fluent_syntax::ast::{Entry, Expression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use crate::support::{Browser, Golden, Page, Site, everywhere, tour};

fn messages(language: &Language) -> Vec<Message<&'static str>> {
    let entries = parser::parse(language.source()).unwrap().body.into_iter();
    entries
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .collect()
}

fn written(message: &Message<&str>) -> String {
    serializer::serialize(&Resource {
        body: vec![Entry::Message(Message { comment: None, ..message.clone() })],
    })
}

/// Each message's arguments.
fn signatures(language: &Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let argument = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_lowercase() || c == '_').collect();
    let signature =
        |message: &Message<_>| (message.id.name, written(message).split('$').skip(1).map(argument).collect());
    messages(language).iter().map(signature).collect()
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments_and_no_other_markup() {
    let english = signatures(&Language::all()[0]);
    for language in Language::all() {
        let own = signatures(language);
        let differing: Vec<_> =
            english.keys().chain(own.keys()).filter(|&id| english.get(id) != own.get(id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag);
        assert_eq!(messages(language).len(), own.len(), "{} has a message twice", language.tag);
        for text in messages(language).iter().map(written) {
            let (opened, closed) = (text.matches("<b>").count(), text.matches("</b>").count());
            assert!(
                opened == closed && text.matches('<').count() == opened + closed,
                "{}: {text}",
                language.tag
            );
            // Fluent writes a quoted literal as it is, so it may be a space or a direction mark only.
            for literal in text.split("{ \"").skip(1).filter_map(|rest| rest.split("\" }").next()) {
                assert!(["", " ", "\\u200E", "\\u200F"].contains(&literal), "{}: {text}", language.tag);
            }
        }
    }
}

fn replace_text(pattern: &mut Pattern<&str>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = "ж",
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    replace_text(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// What a person reads or hears of a page, and what its scripts and its links would say.
fn wording(page: &Page) -> Vec<String> {
    /// Their values are the same in every language.
    const FIXED: [&str; 32] = [
        "data-table",
        "data-sound",
        "data-status",
        "data-moment",
        "data-box",
        "data-winner",
        "data-name",
        "data-notice",
        "data-board",
        "data-piece",
        "data-next",
        "data-end",
        "data-medal",
        "data-odds",
        "data-lie",
        "data-fits",
        "data-share",
        "data-tally",
        "data-kind",
        "data-rival",
        "data-record",
        "data-luck-of",
        "data-zone",
        "data-asks",
        "data-move",
        "class",
        "id",
        "name",
        "type",
        "lang",
        "d",
        "for",
    ];
    const SPOKEN: [&str; 5] = ["aria-label", "title", "alt", "placeholder", "label"];
    let mut found = Vec::new();
    for tag in page.all(":not(option, label[lang], button[lang], .d)") {
        found.extend(tag.children().filter_map(|node| Some(node.value().as_text()?.to_string())));
        let attributes = tag.value().attrs().filter(|(name, _)| !FIXED.contains(name));
        let said = attributes.filter(|(name, _)| name.starts_with("data-") || SPOKEN.contains(name));
        found.extend(said.map(|(_, value)| value.to_owned()));
    }
    let previews = page.all("[property='og:title'], [property='og:description'], [name=description]");
    found.extend(previews.map(|tag| tag.attr("content").unwrap().to_owned()));
    found
}

/// The words in Latin letters. Bloom's cells are called a1 to e5, and links are not words.
fn latin_words(pages: &[Page]) -> BTreeSet<String> {
    let is_word =
        |word: &&str| word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let texts: BTreeSet<_> = pages.iter().flat_map(wording).collect();
    let words = texts.iter().flat_map(|text| text.split([' ', '\n', 'ж'])).filter(|word| !word.contains('/'));
    words.filter(is_word).map(str::to_owned).collect()
}

#[test]
fn a_made_up_language_leaves_no_english_on_any_page() {
    let mut made_up = messages(&Language::all()[0]);
    for message in &mut made_up {
        replace_text(message.value.as_mut().unwrap());
    }
    let words =
        Box::leak(Box::new(Words::new("ja", &made_up.iter().map(written).collect::<String>()).unwrap()));
    everywhere(|site| {
        assert!(latin_words(&[site.browser().visit("/")]).contains("Bloom"));
        assert_eq!(latin_words(&tour(&site.replica(|options| options.words = words))), BTreeSet::new());
    });
}

fn reader_of(site: &Site, header: &str) -> Browser {
    let mut reader = site.browser();
    reader.headers.push(("accept-language", header.to_owned()));
    reader
}

#[test]
fn the_browser_chooses_by_weight_and_region_and_the_host_has_the_last_word() {
    everywhere(|site| {
        let site = site.replica(|options| options.words = Language::find("nl").unwrap().words());
        for (header, tag) in [
            ("es-MX", "es"),
            ("pt-PT,en;q=0.5", "pt-BR"),
            ("en;q=0.8, de-CH;q=0.9", "de"),
            ("zh-Hant-TW, JA-jp;q=0.2", "ja"),
            ("fr-CA,fr;q=0.9,en-US;q=0.8,en;q=0.7", "fr"),
            ("en-GB,de;q=0.9", "en"),
            ("ar-EG", "ar"),
            ("de-DE-u-co-phonebk", "de"),
            ("pt_BR", "pt-BR"),
            ("fr;q=0, sv", "nl"),
            ("sv, *;q=0.1", "nl"),
            ("und", "nl"),
            ("fr;;q=, ,-", "nl"),
            ("", "nl"),
        ] {
            let page = reader_of(&site, header).visit("/help");
            let direction = if tag == "ar" { "rtl" } else { "ltr" };
            assert_eq!((page.attr("lang"), page.attr("dir")), (tag, direction), "{header}");
        }
        let response = site.browser().request("GET", &format!("{}/g/cutshort", site.base), "", None);
        assert!(response.headers()["vary"].to_str().unwrap().contains("Accept-Language"));
    });
}

#[test]
fn settings_list_each_language_in_its_own_name_and_outrank_the_browser() {
    everywhere(|site| {
        let mut reader = reader_of(site, "de");
        let home = reader.visit("/");
        let settings = reader.click(&home, "[href$='/settings']");
        let names =
            ["English", "Español", "Français", "Deutsch", "Nederlands", "Português", "日本語", "العربية"];
        assert_eq!(settings.texts("#language [lang]"), names);
        assert_eq!(reader.submit(&settings, "form button", &[("lang", "ja")]).attr("lang"), "ja");
        assert_eq!(reader.post(&settings.path, "theme=dark").attr("lang"), "ja");
        assert_eq!(reader.post(&settings.path, "lang=").attr("lang"), "de");
    });
}

#[test]
fn the_language_is_changed_from_any_page_and_leads_back_to_it() {
    everywhere(|site| {
        let pages = tour(site);
        assert!(pages.iter().all(|page| page.has("header .globe") || page.has("[name=lang]")));
        let mut reader = site.browser();
        let game = reader.start("game=practice");
        let hint = format!("{}?hint=", reader.press(&game, "roll").path);
        let others =
            ["/", "/groups?name=Home", "/help", "/g/cutshort"].map(|path| format!("{}{path}", site.base));
        for (path, tag) in others.iter().chain([&hint]).zip(["de", "ar", "ja", "fr", "nl"]) {
            let page = reader.open(path);
            let languages = reader.click(&page, ".globe");
            let back = reader.submit(&languages, &format!("[value={tag}]"), &[]);
            assert_eq!((&back.path, back.attr("lang")), (path, tag));
        }
    });
}

#[test]
fn a_choice_of_language_says_when_it_cannot_be_kept_and_leads_only_to_our_own_pages() {
    everywhere(|site| {
        let (address, home) = (format!("{}/language", site.base), format!("{}/", site.base));
        assert_eq!(site.browser().post(&address, "lang=de&back=/help").path, format!("{home}help"));
        let blocked = site.browser_without_cookies().post(&address, "lang=de&back=/help");
        assert!(blocked.attr("lang") == "de" && blocked.has("[data-notice=language-not-kept]"));
        for back in ["//example.com/", "https://example.com/", "/new", "/%0D%0Ax", ""] {
            assert_eq!(site.browser().post(&address, &format!("lang=de&back={back}")).path, home, "{back}");
        }
        assert_eq!(site.browser().post(&address, "lang=xx").status, 422);
        assert_eq!(site.browser().post(&address, "lang=pt_BR").attr("lang"), "pt-BR");
    });
}

#[test]
fn no_message_leaves_a_plural_to_fluents_own_rules() {
    for language in Language::all() {
        for text in messages(language).iter().map(written) {
            // The first variant of a selector says which kind it is.
            let firsts = text
                .split("{ $")
                .filter_map(|rest| rest.split_once(' ')?.1.strip_prefix("->")?.split(['[', ']']).nth(1));
            for key in firsts {
                assert!(!["zero", "one", "two", "few", "many"].contains(&key), "{}: {text}", language.tag);
            }
        }
    }
}

#[test]
fn one_link_has_the_same_state_and_passes_on_the_same_link_in_every_language() {
    const STATE: [&str; 9] = [
        "data-status",
        "data-name",
        "data-result",
        "data-total",
        "data-face",
        "data-offer",
        "data-board",
        "data-share",
        "data-day",
    ];
    everywhere(|site| {
        for golden in Golden::all().filter(|golden| golden.form.is_none() && golden.cookies.is_empty()) {
            let state = |page: &Page| STATE.map(|name| page.attrs(name).join(" "));
            let english = site.browser().visit(&golden.path);
            for language in &Language::all()[1..] {
                let page = reader_of(site, language.tag).visit(&golden.path);
                assert_eq!(state(&page), state(&english), "{} in {}", golden.title, language.tag);
                assert_ne!(page.text("main"), english.text("main"));
            }
        }
    });
}
