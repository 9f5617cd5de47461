//! How to play, the rules, and answers to common questions.

mod boxes;
mod turns;

use askama::Template;

use self::boxes::BoxExample;
use self::turns::{BloomTurn, FiveTurn};
use super::bloom::{Drawing, Lesson};
use super::{Frame, Notice};
use crate::routes::{Href, Route};
use crate::rules::bloom::Rule;
use crate::strategy::bloom::{Ladder, Medal};
use crate::words::{Sentence, Words, nouns};

#[derive(Template)]
#[template(path = "help.html")]
pub struct HelpPage<'a> {
    pub frame: &'a Frame<'a>,
    /// The page of a game that the visitor came from.
    pub back: Option<Href>,
}

impl HelpPage<'_> {
    /// The list of languages, which leads here again with the same way back.
    fn languages(&self) -> Href {
        let back = self.back.as_ref().and_then(|back| back.as_str().strip_prefix(self.frame.base));
        let here = back.into_iter().fold(Route::Help.href(""), |here, back| here.with("back", back));
        self.frame.href(Route::Language).with("back", here)
    }

    fn medals_of_free_play(&self) -> impl Iterator<Item = (Sentence, u32)> {
        Medal::ALL
            .into_iter()
            .filter_map(|medal| Some((self.medal_name(medal), Ladder::Endless.score(medal)?)))
    }

    fn medal_name(&self, medal: Medal) -> Sentence {
        match medal {
            Medal::Bronze => self.frame.say.help_bronze(),
            Medal::Silver => self.frame.say.help_silver(),
            Medal::Gold => self.frame.say.help_gold(),
        }
    }

    fn examples(&self) -> [(Drawing, Sentence); 8] {
        let example = |drawing, rule, caption: fn(&Words, u32) -> Sentence| {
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
