use askama::Template;

use super::bloom::Drawing;
use super::{Frame, Notice};
use crate::routes::{Href, Route};
use crate::rules::bloom::Rule;
use crate::words::{Sentence, Words};

#[derive(Template)]
#[template(path = "help.html")]
pub struct HelpPage<'a> {
    pub frame: &'a Frame<'a>,
    /// The link of the game that the visitor came from.
    pub back: Option<Href>,
}

impl HelpPage<'_> {
    fn examples(&self) -> [(Drawing, Sentence); 8] {
        let example = |drawing, rule, caption: fn(&'static Words, u32) -> Sentence| {
            let drawing = Drawing::example(drawing, rule);
            let caption = caption(self.frame.say, drawing.points());
            (drawing, caption)
        };
        [
            example("555../.....", Rule::Rows, Words::example_row),
            example("..4../.444./..4..", Rule::Rows, Words::example_cross),
            example("3..../3..../3....", Rule::Rows, Words::example_column),
            example("22.../2....", Rule::Rows, Words::example_no_row),
            example("22.../2....", Rule::Groups, Words::example_group),
            example("3..../.3.../..3..", Rule::Groups, Words::example_diagonal),
            example("33J55/.....", Rule::Rows, Words::example_joker),
            example("JJJ../.....", Rule::Rows, Words::example_jokers),
        ]
    }
}
