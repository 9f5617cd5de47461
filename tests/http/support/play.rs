//! Playing through the buttons that the pages offer.

use super::{Browser, Golden, Page};

impl Browser {
    /// Fills a box, with the second tap that a 0 needs.
    pub fn fill(&mut self, page: &Page, slug: &str) -> Page {
        let next = self.press(page, slug);
        if next.has("input[name=confirm]") { self.press(&next, slug) } else { next }
    }

    /// Rolls, having said that they are the player to move if the page asks.
    pub fn roll(&mut self, page: &Page) -> Page {
        let page = self.as_mover(page);
        self.press(&page, "roll")
    }

    fn as_mover(&mut self, page: &Page) -> Page {
        if page.has("[data-asks=seat]") {
            self.take_seat(page, page.attr("data-turn").parse().unwrap())
        } else {
            page.clone()
        }
    }

    /// Rolls once and takes the best offer.
    pub fn play_turn(&mut self, page: &Page) -> Page {
        self.play_turn_for(page, 1)
    }

    /// Rolls once and takes the worst offer.
    pub fn play_turn_badly(&mut self, page: &Page) -> Page {
        self.play_turn_for(page, -1)
    }

    /// Plays a game for one or against the computer to its end.
    pub fn finish(&mut self, page: &Page) -> Page {
        self.finish_by(page, Self::play_turn)
    }

    /// Ends with a lower score than [`Browser::finish`] gets from the same dice.
    pub fn finish_badly(&mut self, page: &Page) -> Page {
        self.finish_by(page, Self::play_turn_badly)
    }

    /// Plays a game of either kind to its end.
    pub fn finish_either(&mut self, page: &Page) -> Page {
        if page.has("[data-board]") { self.finish_by(page, Self::place) } else { self.finish(page) }
    }

    /// Starts a game with this form, and plays it to its end.
    pub fn play(&mut self, form: &str) -> Page {
        let game = self.start(form);
        self.finish_either(&game)
    }

    /// Plays so many turns of a game for one.
    pub fn play_turns(&mut self, page: &Page, turns: usize) -> Page {
        (0..turns).fold(page.clone(), |page, _| self.play_turn(&page))
    }

    /// Plays a turn by posting to its link, as a script would, and gives the link that follows.
    pub fn post_turn(&mut self, link: &str) -> String {
        let rolled = self.post(link, "move=roll");
        self.post_box(&rolled)
    }

    /// Takes the first offer on a page, and gives the link that follows without opening it.
    pub fn post_box(&mut self, rolled: &Page) -> String {
        let slug = rolled.offers()[0].0;
        let answer = self.request("POST", rolled.game(), &format!("move={slug}&confirm={slug}"), None);
        answer.headers()["location"].to_str().unwrap().trim_end_matches("/send").to_owned()
    }

    /// Begins an endless daily or duel, from a challenge that was made when pages offered those.
    pub fn start_endless(&mut self, game: &str) -> Page {
        let challenge = self.visit(&Golden::titled(&format!("version 2: challenge of a {game}")).path);
        self.post(&challenge.path, "move=accept")
    }

    /// Opens a challenge and takes it up.
    pub fn accept(&mut self, link: &str, name: &str) -> Page {
        let invitation = self.open(link);
        self.submit(&invitation, "[value=accept]", &[("you", name)])
    }

    /// Follows "That was me" for a row, or with `""` for the game under way, and says yes to its question.
    pub fn claim(&mut self, page: &Page, row: &str) -> Page {
        let end = if row.is_empty() { "?claim".to_owned() } else { format!("?claim={row}") };
        let question = self.click(page, &format!("a[href$='{end}']"));
        self.press(&question, "claim")
    }

    /// Says "I'm …" in a friend game.
    pub fn take_seat(&mut self, page: &Page, seat: usize) -> Page {
        self.submit(page, &format!("button[name=seat][value='{seat}']"), &[])
    }

    /// The same, and keeps the turn that was played in the old seat.
    pub fn hand_to(&mut self, page: &Page, seat: usize) -> Page {
        self.submit(page, &format!("button[name=seat][value='{seat}']"), &[("undo", "")])
    }

    /// Saves some settings, and leaves the others as they are.
    pub fn set(&mut self, fields: &[(&str, &str)]) -> Page {
        let settings = self.visit("/settings");
        let saved = self.submit(&settings, "form button", fields);
        assert_eq!(saved.status, 200);
        saved
    }

    /// The games that the statistics count under `five`, `fifty`, `rows` or `groups`.
    pub fn games_counted(&mut self, tally: &str) -> u32 {
        self.visit("/stats").one(&format!("[data-kind={tally}]")).attr("data-games").unwrap().parse().unwrap()
    }

    /// The current streaks of the Daily Roll and the Daily Bloom.
    pub fn streaks(&mut self) -> Vec<u32> {
        self.visit("/stats").attrs("data-streak").iter().map(|days| days.parse().unwrap()).collect()
    }

    /// Whether the home page leads to this game.
    pub fn lists(&mut self, game: &str) -> bool {
        self.visit("/").has(&format!("a[href^='{game}']"))
    }

    /// Puts the Bloom piece on the first cell that takes it.
    pub fn place(&mut self, page: &Page) -> Page {
        const OPEN_CELL: &str = ".board button:not([disabled])";
        let page = if page.has(OPEN_CELL) { page.clone() } else { self.press(page, "rotate") };
        self.submit(&page, OPEN_CELL, &[])
    }

    pub fn finish_by(&mut self, page: &Page, step: impl Fn(&mut Self, &Page) -> Page) -> Page {
        let mut page = page.clone();
        while page.state() == "playing" {
            page = step(self, &page);
            assert_eq!(page.status, 200);
        }
        page
    }

    fn play_turn_for(&mut self, page: &Page, sign: i64) -> Page {
        let rolled = if page.has("[data-face]") { self.as_mover(page) } else { self.roll(page) };
        let (slug, _) =
            rolled.offers().into_iter().max_by_key(|&(_, points)| sign * i64::from(points)).unwrap();
        self.fill(&rolled, slug)
    }
}
