//! Each reader gets every page in their own language.

use std::collections::{BTreeMap, BTreeSet};

use dicelink::internals::{Language, Words};
use fluent_syntax::ast::{Entry, Expression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

use crate::support::{Page, everywhere, tour};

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
        }
    }
}

fn replace_text(pattern: &mut Pattern<&str>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = "ж",
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| replace_text(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// What a person reads or hears of a page, and what its scripts and its links would say.
fn wording(page: &Page) -> Vec<String> {
    /// Their values are the same in every language.
    const FIXED: [&str; 22] = [
        "data-status",
        "data-moment",
        "data-box",
        "data-winner",
        "data-name",
        "data-notice",
        "data-board",
        "data-piece",
        "data-lie",
        "data-fits",
        "data-share",
        "data-tally",
        "data-record",
        "data-luck-of",
        "data-zone",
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
    for tag in page.all(":not(option, label[lang], .d)") {
        found.extend(tag.children().filter_map(|node| Some(node.value().as_text()?.to_string())));
        let attributes = tag.value().attrs().filter(|(name, _)| !FIXED.contains(name));
        let said = attributes.filter(|(name, _)| name.starts_with("data-") || SPOKEN.contains(name));
        found.extend(said.map(|(_, value)| value.to_owned()));
    }
    let previews = page.all("[property='og:title'], [property='og:description'], [name=description]");
    found.extend(previews.map(|tag| tag.attr("content").unwrap().to_owned()));
    found
}

#[test]
fn a_made_up_language_leaves_no_english_on_any_page() {
    let mut made_up = messages(&Language::all()[0]);
    made_up.iter_mut().for_each(|message| replace_text(message.value.as_mut().unwrap()));
    let words = Box::leak(Box::new(Words::new("ru", &made_up.iter().map(written).collect::<String>())));
    everywhere(|site| {
        let site = site.replica(|options| options.words = words);
        let mut english = BTreeSet::new();
        for page in tour(&site) {
            for text in wording(&page) {
                // Bloom's cells are called a1 to e5, and links are not words.
                let is_word = |word: &&str| {
                    word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
                };
                let words = text.split([' ', '\n', 'ж']).filter(|word| !word.contains('/'));
                english.extend(words.filter(is_word).map(str::to_owned));
            }
        }
        assert_eq!(english, BTreeSet::new());
    });
}
