//! The verdict on a choice that was tried again, in either game.

use askama::Template;

use super::lesson::{self, LessonCard};
use super::{Spoilers, Ways};
use crate::routes::{Href, Route};
use crate::rules::five::{Category, Move, Seat};
use crate::strategy::five::{Lesson, Odds, ValueTable};
use crate::strategy::{bloom, five};
use crate::views::bloom::{Comparison, retry_page, rough_cost};
use crate::views::five::percent;
use crate::views::{Frame, Scene};
use crate::words::{Sentence, Words, nouns};

#[derive(Template)]
#[template(path = "review/verdict.html")]
pub struct VerdictPage<'a> {
    frame: &'a Frame<'a>,
    spoilers: Spoilers,
    headline: Sentence,
    cost: f64,
    card: Card,
    /// The boxes to which a keep leads.
    boxes: Option<Vec<(Category, Odds)>>,
    next: Option<Href>,
    once_more: Option<Href>,
    review: Href,
    ways: Ways,
}

enum Card {
    Five(LessonCard),
    Bloom(Box<Comparison>),
}

/// A decision of a finished game, made again.
pub struct Retried<'a, Decision> {
    pub played: &'a Decision,
    pub tried: &'a Decision,
    /// All of the game's, the costliest first.
    pub mistakes: &'a [Decision],
}

impl<'a, Decision: PartialEq> Retried<'a, Decision> {
    /// The choice to draw, and its heading. A right answer is set beside the game's mistake, so that it
    /// too comes with its reason.
    fn shown(&self, say: &Words, is_right: bool) -> (&'a Decision, Sentence) {
        let is_mended = is_right && self.mistakes.contains(self.played);
        if is_mended { (self.played, say.played()) } else { (self.tried, say.tried()) }
    }

    fn next_mistake(&self) -> Option<&'a Decision> {
        let place = self.mistakes.iter().position(|mistake| mistake == self.played);
        self.mistakes.get(place.map_or(0, |place| place + 1))
    }
}

impl<'a> VerdictPage<'a> {
    pub fn of_five(
        scene: &'a Scene<'a>,
        seat: Seat,
        retried: &Retried<'_, five::Decision>,
        table: &ValueTable,
        spoilers: Spoilers,
    ) -> Self {
        let (say, ways, tried) = (scene.frame.say, Ways::of(scene), retried.tried);
        let (shown, heading) = retried.shown(say, !tried.is_mistake());
        let page_of = |decision| lesson::retry_page(&ways, seat, decision);
        Self {
            frame: &scene.frame,
            spoilers,
            headline: if tried.is_mistake() {
                say.verdict_cost(say.decimal(tried.cost))
            } else {
                say.verdict_best()
            },
            cost: tried.cost,
            card: Card::Five(LessonCard::new(say, &Lesson::of(*shown, table), heading)),
            boxes: matches!(tried.chosen, Move::Roll(_))
                .then(|| Lesson::of(*tried, table).chosen.likeliest()),
            next: retried.next_mistake().map(page_of),
            once_more: tried.is_mistake().then(|| page_of(tried)),
            review: ways.review().with("seat", seat.index()),
            ways,
        }
    }

    pub fn of_bloom(
        scene: &'a Scene<'a>,
        retried: &Retried<'_, bloom::Decision>,
        spoilers: Spoilers,
    ) -> Self {
        let (say, ways, tried) = (scene.frame.say, Ways::of(scene), retried.tried);
        let (shown, heading) = retried.shown(say, !tried.is_mistake());
        Self {
            frame: &scene.frame,
            spoilers,
            headline: if tried.is_mistake() {
                say.move_gives_away(rough_cost(tried))
            } else {
                say.move_is_good()
            },
            cost: tried.cost(),
            card: Card::Bloom(Comparison::new(say, shown, heading).into()),
            boxes: None,
            next: retried.next_mistake().map(|next| retry_page(&ways, next)),
            once_more: tried.is_mistake().then(|| retry_page(&ways, tried)),
            review: ways.review(),
            ways,
        }
    }

    /// The value of `data-cost`. A half goes up, as it does in the words.
    fn cost(&self) -> String {
        format!("{:.1}", (10.0 * self.cost).round() / 10.0)
    }

    /// The value of `data-odds`.
    fn odds(&self) -> Option<String> {
        let spell = |(category, odds): &(Category, Odds)| format!("{}:{}", category.slug(), odds.percent());
        Some(self.boxes.as_ref()?.iter().map(spell).collect::<Vec<_>>().join(" "))
    }

    fn leads_to(&self) -> Option<Sentence> {
        let say = self.frame.say;
        let boxes = self.boxes.as_ref().filter(|boxes| !boxes.is_empty())?.iter();
        let named =
            boxes.map(|&(category, odds)| say.box_odds(nouns::category(say, category), percent(say, odds)));
        Some(say.leads_to(say.short_list(named)))
    }
}
