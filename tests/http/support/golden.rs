//! The links and cookies that releases have made.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Golden {
    pub title: String,
    pub cookies: BTreeMap<String, String>,
    pub path: String,
    /// A move to post to the path, which shows that the dice still to come are the same too.
    pub form: Option<String>,
    /// The values of each `data-` attribute, separated by spaces.
    pub attributes: BTreeMap<String, String>,
    /// Words that the page shows.
    pub words: Vec<String>,
    /// Elements that the page has.
    #[serde(default)]
    pub selectors: Vec<String>,
}

impl Golden {
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("../../cases/golden.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
    }

    pub fn titled(title: &str) -> Self {
        Self::all().find(|golden| golden.title == title).unwrap()
    }
}
