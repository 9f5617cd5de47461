//! What becomes of a saved friend game when a link of it is opened. No turn is dropped without a word:
//! either the link says who took it back, or the player is asked.

use super::{Destination, Saved, SavedCopy, Sitting, Viewer};
use crate::play::{Day, Five, Game, News, Notes, Progress, Seats, TakeBack, Withdrawal};

enum Verdict {
    /// The saved game stands. With the mark that withdraws the link, if one does.
    Outdated(Option<TakeBack>),
    /// The saved game stands although the link withdraws it: someone else made the moves of this
    /// device's player for them, and took those back.
    OwnTurnStands,
    Level,
    /// The link is saved. With the mark that withdraws the saved game, if one does.
    Replaces(Option<TakeBack>),
    Parted,
}

/// `link` is the sitting's game and `own` the saved one's, under the same keys.
pub(super) fn catch_up(
    mut sitting: Sitting,
    saved: Saved,
    (link, own): (&Five, &Five),
    today: Day,
) -> Result<Sitting, Destination> {
    let verdict = judge(sitting.game.against(&saved.game), link, own, saved.notes);
    let taken_back = |mark: Option<TakeBack>, lost: &Five, standing: &Five| {
        let TakeBack { by, cause, .. } = mark.filter(|_| !lost.leads_to(standing))?;
        Some(News::TakenBack { by, cause, turn: lost.parting_turn(standing) })
    };
    let mut notes = saved.notes;
    match verdict {
        Verdict::Outdated(_) | Verdict::OwnTurnStands => {
            if let Verdict::Outdated(mark) = verdict {
                notes.news = notes.news.or(taken_back(mark, link, own));
            } else if own.position().current().dice().is_none() {
                (notes.news, notes.friend.unsent_since) = (Some(News::OwnTurnStands), Some(today));
            }
            let mut standing = own.clone();
            standing.answer_marks_of(link);
            return Err(Destination::Game(Saved { game: Game::Five(standing), notes, ..saved }.into()));
        }
        Verdict::Parted => {}
        Verdict::Level => sitting.game.learn_from(own),
        Verdict::Replaces(mark) => {
            sitting.game.learn_from(own);
            // Someone has moved on another phone, so this one is no longer everybody's.
            if link.friends().is_some_and(|friends| !friends.is_together) {
                notes.seats = notes.seats.map(|seats| Seats::One(seats.own()));
            }
            let news = taken_back(mark, own, link).or(played_elsewhere(link, Some(own), notes.seats));
            notes = Notes { news, friend: notes.friend.after_link(own, link), ..notes.listed_again() };
        }
    }
    sitting.viewer = notes.seats.map_or(Viewer::Visitor, Viewer::Player);
    keep_own_names(&mut sitting.game, &saved, matches!(verdict, Verdict::Replaces(_)));
    sitting.seat_as_saved();
    sitting.copy = match verdict {
        Verdict::Parted => SavedCopy::Parted(saved.into()),
        Verdict::Level if sitting.game == saved.game => SavedCopy::Current(notes),
        _ => SavedCopy::Behind(notes),
    };
    Ok(sitting)
}

fn judge(progress: Progress, link: &Five, own: &Five, notes: Notes) -> Verdict {
    use Withdrawal::Whole;
    // Back, after a turn was taken back, leads through the pages of its rolls.
    let is_put_aside = link.position().current().dice().is_some()
        && notes.friend.put_aside.is_some_and(|turn| turn.is_due_in(link))
        && own.marks_unknown_to(link).next().is_some();
    match (progress, own.withdrawal_of(link), link.withdrawal_of(own)) {
        (_, Some(Whole(mark)), None) => Verdict::Outdated(Some(mark)),
        (Progress::Same, ..) => Verdict::Level,
        (_, None, None) if is_put_aside => Verdict::Outdated(None),
        (Progress::Earlier, _, None) => Verdict::Outdated(None),
        (Progress::Later, None, _) => Verdict::Replaces(None),
        (_, None, Some(Whole(mark))) if !notes.friend.loses_a_move(own, link) => {
            Verdict::Replaces(Some(mark))
        }
        (Progress::Earlier, None, Some(Whole(mark))) => {
            let mover = link.position().to_move();
            let is_own_turn = notes.friend.played_until == own.move_count()
                && notes.seats.is_some_and(|seats| seats.hold(mover));
            if is_own_turn && mark.by != Some(mover) { Verdict::OwnTurnStands } else { Verdict::Parted }
        }
        _ => Verdict::Parted,
    }
}

/// The news that a person has moved for these seats since the saved game. Every page says where the
/// computer has.
pub(super) fn played_elsewhere(link: &Five, saved: Option<&Five>, seats: Option<Seats>) -> Option<News> {
    let (seats, friends) = seats.zip(link.friends())?;
    let mut beyond = link.moves_by_turn().skip(saved.map_or(0, |saved| saved.shared_moves(link)));
    beyond
        .any(|(turn, seat)| seats.hold(seat) && !friends.stood_in.has(turn))
        .then_some(News::PlayedElsewhere)
}

/// A name is not progress: a link that is no further on never takes back one that was saved here.
fn keep_own_names(game: &mut Game, saved: &Saved, is_further: bool) {
    let Some((friends, known)) = game.friends_mut().zip(saved.game.friends()) else { return };
    friends.names = friends.names.map(|seat, &name| {
        let known = known.names.values().get(seat.index()).copied().flatten();
        let is_own = saved.notes.seats.is_some_and(|seats| seats.hold(seat));
        if is_own && !is_further { known } else { name.or(known) }
    });
}
