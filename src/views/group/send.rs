//! The Send of one group, on a daily's result.

use crate::messages::{self, Message, Strip};
use crate::play::group::Group;
use crate::play::{Day, Kind, NameKey};
use crate::routes::Href;
use crate::views::share::Share;
use crate::views::{Frame, slugs};
use crate::words::{Sentence, Words, weeks};

pub struct GroupSend {
    data_name: String,
    label: Sentence,
    message: Message,
    link: Href,
    /// The group's page, and how the day and the week stand there.
    pub page: Href,
    pub standing: Sentence,
    /// Whether today's score has gone to the group; `None` where that is not kept.
    pub is_sent: Option<bool>,
}

/// One member's daily in one group.
#[derive(Clone, Copy)]
pub struct GroupResult<'a> {
    pub group: &'a Group,
    pub player: NameKey,
    pub kind: Kind,
    pub day: Day,
    pub is_sent: Option<bool>,
}

impl GroupSend {
    /// `page` is `link` as the viewer opens it. `strip` is that of the game.
    pub fn new(
        say: &Words,
        result: GroupResult<'_>,
        [link, page]: [Href; 2],
        today: Day,
        strip: Option<&Strip>,
    ) -> Self {
        let GroupResult { group, player, kind, day, is_sent } = result;
        let (scores, own) = (group.scores(kind, day), group.score(kind, day, player));
        let place = own.filter(|_| scores.len() > 1).map(|own| {
            let place = say.ordinal(1 + scores.iter().filter(|&&(_, score)| score > own).count());
            if day == today {
                say.group_place_today(place, scores.len())
            } else {
                say.your_place(place, scores.len())
            }
        });
        let week = weeks::leaders(say, &group.week(kind, day.monday()), today, Some(player));
        let standing: Vec<_> =
            own.is_none().then(|| say.score_not_in_group()).into_iter().chain(place).chain(week).collect();
        let name = weeks::group_name(say, group);
        Self {
            data_name: slugs::group(group),
            label: say.send_to_group(&name),
            message: messages::group::message(say, group, Some(player), (kind, day), today, strip),
            standing: if standing.is_empty() { say.see_group(name) } else { say.paragraph(standing) },
            link,
            page,
            is_sent,
        }
    }

    pub fn share<'a>(&self, frame: &'a Frame<'a>) -> Share<'a> {
        Share::new(frame, &self.link, self.label.clone(), self.message.clone())
            .for_group(self.data_name.clone())
    }
}
