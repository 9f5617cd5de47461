//! One of the costliest choices that a review opens with, in either game.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::routes::Href;
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "review/mistake.html")]
pub struct Mistake<Card: HtmlSafe> {
    pub say: &'static Words,
    /// The value of `data-mistake`.
    pub id: String,
    /// The value of `data-better`.
    pub better: Option<String>,
    pub is_costliest: bool,
    pub heading: Sentence,
    pub card: Card,
    pub retry: Href,
}

impl<Card: HtmlSafe> HtmlSafe for Mistake<Card> {}
