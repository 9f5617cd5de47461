//! A round under way.

use askama::Template;

use super::attributes::BloomAttributes;
use super::goal::{self, Goal};
use super::grid::Grid;
use super::hand::{Coming, Hand};
use super::hint::Hint;
use super::labels;
use super::lesson::Lesson;
use crate::messages::{self, Preview};
use crate::play::history::Stats;
use crate::play::{Bloom, Moment, Stopwatch};
use crate::routes::Route;
use crate::rules::bloom::{Die, Rotation, Round, Rule};
use crate::strategy::bloom::Placement;
use crate::views::cue::Cue;
use crate::views::preview::PreviewTags;
use crate::views::scene::VisitorPrompt;
use crate::views::{Frame, Notice, Scene};
use crate::words::{Sentence, nouns};

#[derive(Template)]
#[template(path = "bloom/play.html")]
pub struct BloomPage<'a> {
    frame: &'a Frame<'a>,
    scene: &'a Scene<'a>,
    bloom: &'a Bloom,
    /// With its piece as the tray shows it.
    round: Round,
    /// How far that is from the way that the piece lies in the link. Forms send it as `turn`.
    turn: Rotation,
    now: Moment,
    banner: Banner,
    hint: Option<Hint>,
}

/// The line above the status.
enum Banner {
    Goal(Goal),
    /// In a player's first round of 50, until it has scored.
    Lesson(Lesson),
}

enum BloomStatus {
    Notices,
    VisitorPrompt(VisitorPrompt),
    /// Unlike the other two, it is short enough to leave room for the banner.
    Lines(Vec<Sentence>),
}

impl<'a> BloomPage<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        bloom: &'a Bloom,
        now: Moment,
        stats: &Stats,
        hint: Option<Placement>,
    ) -> Self {
        let frame = &scene.frame;
        let banner = if bloom.fifty().is_some() && stats.fifty.games == 0 && bloom.round().state().score == 0
        {
            Banner::Lesson(Lesson::new(frame.say))
        } else {
            Banner::Goal(Goal::new(scene, bloom, stats))
        };
        let hint = hint.map(|placement| Hint::new(frame.say, bloom.round(), placement));
        let turn = hint.as_ref().map(|hint| hint.turn).unwrap_or_default();
        Self { frame, scene, bloom, round: bloom.round().turned(turn), turn, now, banner, hint }
    }

    fn preview(&self) -> Preview {
        messages::bloom::preview(self.frame.say, self.bloom)
    }

    /// The seconds to show if the player has chosen to see them, and where the clock will stop.
    fn clock(&self) -> Option<(u32, u32)> {
        let stopwatch = self.bloom.stopwatch();
        let stop = stopwatch.seconds.saturating_add(Stopwatch::LONGEST_PAUSE);
        self.frame.preferences.show_time.then(|| (stopwatch.reading(self.now), stop))
    }

    fn status(&self) -> BloomStatus {
        match self.scene.visitor_prompt(self.bloom.attempt.as_ref()) {
            _ if !self.frame.notices.is_empty() => BloomStatus::Notices,
            Some(mut prompt) => {
                prompt.lines.extend(self.to_beat());
                BloomStatus::VisitorPrompt(prompt)
            }
            None => BloomStatus::Lines(self.lines()),
        }
    }

    fn lines(&self) -> Vec<Sentence> {
        let (say, pop) = (self.frame.say, self.round.last_pop());
        if self.hint.is_some() {
            return Vec::new();
        }
        if pop.points() == 0 {
            return self.other_day().into_iter().chain(self.advice()).collect();
        }
        let matches = say.list(pop.faces().map(|(face, count)| say.match_of(count, face.pips())));
        let remark = goal::just_won(say, self.bloom).or_else(|| self.joker());
        [say.popped(matches, pop.points())].into_iter().chain(remark).collect()
    }

    /// What the joker is, whenever one is in hand.
    fn joker(&self) -> Option<Sentence> {
        self.round.piece().dice().any(|die| die == Die::Joker).then(|| self.frame.say.joker_about())
    }

    /// Names a daily that is not today's.
    fn other_day(&self) -> Option<Sentence> {
        let day = self.bloom.attempt.as_ref()?.deal.day().filter(|&day| day != self.scene.today)?;
        Some(self.frame.say.daily_of(nouns::date(self.frame.say, day)))
    }

    /// How to play, and later what to aim for.
    fn advice(&self) -> Vec<Sentence> {
        let (say, state) = (self.frame.say, self.round.state());
        let is_start = state.moves == 0;
        let advice = match (&self.banner, self.joker().or_else(|| self.to_beat()), state.rule) {
            (Banner::Lesson(_), ..) if is_start || self.joker().is_none() => say.lesson(),
            (_, Some(remark), _) if !is_start => remark,
            _ if !is_start && self.bloom.fifty().is_some() => say.aim_fifty(),
            (.., Rule::Rows) => say.how_rows_pop(),
            (.., Rule::Groups) => say.how_groups_pop(),
        };
        is_start.then(|| say.where_to_tap()).into_iter().chain([advice]).collect()
    }

    fn to_beat(&self) -> Option<Sentence> {
        let (name, score) = nouns::best_rival(self.frame.say, self.bloom.attempt.as_ref()?)?;
        Some(self.frame.say.to_beat(name, score))
    }

    fn hand(&self) -> Hand<'_> {
        let coming = self.bloom.fifty().map_or(Coming::Unknown, |fifty| fifty.next_piece().into());
        Hand { say: self.frame.say, round: &self.round, turn: self.turn, coming }
    }

    /// What a screen reader is told of a round of 50 after the piece.
    fn outlook_spoken(&self) -> Vec<Sentence> {
        let left = self.bloom.fifty().map(|fifty| self.frame.say.left_spoken(fifty.left()));
        self.hand().next_spoken().into_iter().chain(left).collect()
    }

    fn grid(&self) -> Grid<'_> {
        Grid {
            say: self.frame.say,
            field: "move",
            round: &self.round,
            hint: self.hint.as_ref(),
            shows_pop: self.is_first_showing(),
        }
    }

    fn cue(&self) -> Cue {
        match self.round.last_pop().faces().map(|(_, dice)| dice as usize).max() {
            _ if !self.is_first_showing() => Cue::Nothing,
            None => Cue::Place,
            Some(dice @ 4..) => Cue::LongRow(dice),
            Some(_) => Cue::Pop,
        }
    }

    /// After a rotation, a hint or a refusal, the last placement has been seen already.
    fn is_first_showing(&self) -> bool {
        let state = self.round.state();
        let is_untouched = state.rotation == Rotation::default() && self.hint.is_none();
        state.moves > 0 && is_untouched && self.frame.problem().is_none()
    }
}
