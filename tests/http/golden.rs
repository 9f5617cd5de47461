//! Links and cookies that releases have made. They must open, whole and with the same dice, for ever:
//! add to `cases/golden.jsonl`, and never change a link, a cookie or an attribute in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::support::everywhere;

#[derive(Deserialize)]
struct Golden {
    title: String,
    cookies: BTreeMap<String, String>,
    path: String,
    /// A move to post to the path, which shows that the dice still to come are the same too.
    form: Option<String>,
    /// The values of each `data-` attribute, separated by spaces.
    attributes: BTreeMap<String, String>,
    /// Words that the page shows.
    words: Vec<String>,
    /// Elements that the page has.
    #[serde(default)]
    selectors: Vec<String>,
}

#[test]
fn every_golden_link_and_cookie_opens_as_it_did() {
    everywhere(|site| {
        for line in include_str!("../cases/golden.jsonl").lines() {
            let golden: Golden = serde_json::from_str(line).unwrap();
            let mut player = site.browser();
            golden.cookies.iter().for_each(|(name, value)| player.set_cookie(site.base, name, value));
            let page = match &golden.form {
                Some(form) => player.post(&format!("{}{}", site.base, golden.path), form),
                None => player.visit(&golden.path),
            };
            assert_eq!(page.status, 200, "{}", golden.title);
            for (name, values) in &golden.attributes {
                assert_eq!(&page.attrs(name).join(" "), values, "{}: {name}", golden.title);
            }
            for selector in &golden.selectors {
                assert!(page.has(selector), "{}: {selector}", golden.title);
            }
            for words in &golden.words {
                assert!(page.text("main").contains(words), "{}: {words}", golden.title);
            }
        }
    });
}
