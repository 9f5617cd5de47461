//! Families of two to six who make every mistake there is, send it, and still end with one game.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::mistakes::start;
use crate::support::{Browser, Page, Site, at_the_root};

/// The filled boxes and the totals, which tell one branch from another.
type Sheet = (Vec<String>, Vec<u32>);

fn sheet(page: &Page) -> Sheet {
    let mut boxes: Vec<_> =
        page.all("[data-box]").map(|tag| tag.attr("data-box").unwrap().to_owned()).collect();
    boxes.sort();
    (boxes, page.totals())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mistake {
    /// Someone plays the mover's turn, and takes it back.
    WrongSeat,
    /// The same, but the next player has played on from it.
    PlayedOn,
    /// Someone plays the mover's turn beside the mover, and never takes it back.
    Twice,
    WrongBox,
    StandIn,
}

struct Family {
    phones: Vec<Browser>,
    /// Every link that was sent, the newest last.
    chat: Vec<String>,
    chance: Pcg64,
}

impl Family {
    fn new(site: &Site, players: usize, seed: u128) -> Self {
        let mut phones: Vec<_> = (0..players).map(|_| site.browser()).collect();
        let game = start(&mut phones[0], players);
        let link = phones[0].play_turn(&game).sent().to_owned();
        for (seat, phone) in phones.iter_mut().enumerate() {
            phone.post(&link, &format!("move=seat&seat={seat}"));
        }
        Self { phones, chat: vec![link], chance: Pcg64::new(seed, 1) }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.chance.next_u32() as usize % limit
    }

    fn open_newest(&mut self, seat: usize) -> Page {
        self.phones[seat].open(self.chat.last().unwrap())
    }

    /// Opens the newest link. Whoever is asked goes on with it.
    fn catch_up(&mut self, seat: usize) -> Page {
        let page = self.open_newest(seat);
        if page.has("[data-asks=branch]") { self.phones[seat].press(&page, "prefer") } else { page }
    }

    /// Some of those who are not busy open one of the latest links, in any order.
    fn send(&mut self, page: &Page, busy: &[usize]) {
        self.chat.push(page.game().to_owned());
        for _ in 0..self.below(self.phones.len() + 1) {
            let (seat, age) = (self.below(self.phones.len()), self.below(4).saturating_sub(1));
            if !busy.contains(&seat) {
                self.phones[seat].open(&self.chat[self.chat.len().saturating_sub(age + 1)]);
            }
        }
    }

    fn play(&mut self, seat: usize, page: &Page) -> Page {
        let play = [Browser::play_turn, Browser::play_turn_badly][self.below(2)];
        let rolled = if page.has("[data-face]") { page.clone() } else { self.phones[seat].roll(page) };
        if rolled.has("[data-notice=came-back]") && rolled.offers().is_empty() {
            rolled
        } else {
            play(&mut self.phones[seat], &rolled)
        }
    }

    fn play_in_wrong_seat(&mut self, other: usize, mover: usize) -> Page {
        let page = self.catch_up(other);
        let turn = self.phones[other].hand_to(&page, mover);
        let wrong = self.play(other, &turn);
        self.send(&wrong, &[other]);
        wrong
    }

    /// Says whether the mistake could be made.
    fn turn(&mut self, number: usize, mistake: Option<Mistake>) -> bool {
        let players = self.phones.len();
        let (mover, next) = (number % players, (number + 1) % players);
        let other = (mover + 1 + self.below(players - 1)) % players;
        let mistake = mistake.filter(|&mistake| mistake != Mistake::PlayedOn || other != next);
        let sent = match mistake {
            Some(Mistake::StandIn) => {
                let page = self.catch_up(other);
                self.phones[other].press(&page, "stand-in")
            }
            Some(Mistake::Twice) => {
                let turn = self.catch_up(mover);
                let real = self.play(mover, &turn);
                let wrong = self.play_in_wrong_seat(other, mover);
                self.phones[other].hand_to(&wrong, other);
                let met = self.phones[mover].open(wrong.game());
                assert_eq!(met.has("[data-asks=branch]"), sheet(&wrong) != sheet(&real));
                if met.has("[data-asks]") { self.phones[mover].press(&met, "keep") } else { met }
            }
            _ => {
                self.correct(mistake, [mover, next, other]);
                let mut page = self.catch_up(mover);
                assert_eq!(sheet(&page).0.len(), number, "{mistake:?}");
                if mistake == Some(Mistake::WrongBox) {
                    let slipped = self.play(mover, &page);
                    self.send(&slipped, &[mover]);
                    page = self.phones[mover].post(slipped.game(), "move=undo");
                }
                self.play(mover, &page)
            }
        };
        assert_eq!(sheet(&sent).0.len(), number + 1, "{mistake:?}");
        self.send(&sent, &[]);
        if mistake.is_some() && self.below(2) == 0 {
            for seat in 0..players {
                assert_eq!(sheet(&self.catch_up(seat)), sheet(&sent), "{mistake:?}");
            }
        }
        mistake.is_some()
    }

    /// Plays a turn in the wrong seat, sends it, and sends its correction.
    fn correct(&mut self, mistake: Option<Mistake>, [mover, next, other]: [usize; 3]) {
        if !matches!(mistake, Some(Mistake::WrongSeat | Mistake::PlayedOn)) {
            return;
        }
        let wrong = self.play_in_wrong_seat(other, mover);
        if mistake == Some(Mistake::PlayedOn) {
            let turn = self.catch_up(next);
            let played_on = self.play(next, &turn);
            self.send(&played_on, &[other, next]);
        }
        let mut corrected = self.phones[other].take_seat(&wrong, other);
        if mistake == Some(Mistake::PlayedOn) {
            let asked = self.phones[next].open(corrected.game());
            assert!(asked.has("[data-asks=branch]"), "a turn in its right seat went without a question");
            corrected = self.phones[next].press(&asked, "prefer");
        }
        self.send(&corrected, &[]);
    }
}

#[test]
fn after_the_newest_link_all_see_one_game_and_count_it_once_in_their_own_seat() {
    use Mistake::{PlayedOn, StandIn, Twice, WrongBox, WrongSeat};
    const KINDS: [Mistake; 5] = [WrongSeat, PlayedOn, Twice, WrongBox, StandIn];
    at_the_root(|site| {
        let mut made = [0; KINDS.len()];
        for players in 2..=6 {
            let mut family = Family::new(site, players, players as u128);
            for number in 1..players * 13 {
                // A game counts where its last box was filled, so the last round is played as it should be.
                let kind = family.below(KINDS.len() + 2);
                if family.turn(number, KINDS.get(kind).copied().filter(|_| number + 1 < players * 12)) {
                    made[kind] += 1;
                }
            }
            let end = sheet(&site.browser().open(family.chat.last().unwrap()));
            for seat in 0..players {
                family.catch_up(seat);
                let result = family.open_newest(seat);
                assert_eq!(
                    (result.state(), result.has("[data-asks]"), &sheet(&result)),
                    ("over", false, &end)
                );
                let figures = family.phones[seat].visit("/stats").texts("[data-tally=five] dd");
                assert!(
                    figures[0] == "1" && figures.contains(&end.1[seat].to_string()),
                    "{figures:?} {end:?}"
                );
            }
        }
        assert!(made.iter().all(|&times| times >= 10), "{made:?}");
    });
}

/// The links are Dee's turn for Ben, her correction, and Ben's own turn, which may be the same moves.
#[test]
fn a_mistake_and_its_correction_end_in_one_game_in_every_order() {
    at_the_root(|site| {
        for play in [Browser::play_turn, Browser::play_turn_badly] {
            let mut family = Family::new(site, 4, 0);
            let (mut ben, mut dee) = (family.phones[1].clone(), family.phones[3].clone());
            let page = dee.open(&family.chat[0]);
            let turn = dee.hand_to(&page, 1);
            let wrong = dee.play_turn(&turn);
            let corrected = dee.take_seat(&wrong, 3);
            let turn = ben.open(corrected.game());
            let real = play(&mut ben, &turn);
            let links = [wrong.game(), corrected.game(), real.game()];
            family.phones[1] = ben;
            family.phones[3] = dee;
            for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
                for mut phone in family.phones.clone() {
                    let pages = order.map(|link| phone.open(links[link]));
                    assert!(!pages.iter().any(|page| page.has("[data-asks]")), "{order:?}");
                    assert_eq!(sheet(&pages[2]), sheet(&real), "{order:?}");
                }
            }
        }
    });
}
