//! Playing through the buttons that the pages offer.

use super::{Browser, Page};

impl Browser {
    /// Fills a box, with the second tap that a 0 needs.
    pub fn fill(&mut self, page: &Page, slug: &str) -> Page {
        let next = self.press(page, slug);
        if next.has("input[name=confirm]") { self.press(&next, slug) } else { next }
    }

    /// Rolls once and takes the best offer.
    pub fn play_turn(&mut self, page: &Page) -> Page {
        self.play_turn_for(page, 1)
    }

    /// Plays a game for one or against the computer to its end.
    pub fn finish(&mut self, page: &Page) -> Page {
        self.finish_by(page, Self::play_turn)
    }

    /// Ends with a lower score than [`Browser::finish`] gets from the same dice.
    pub fn finish_badly(&mut self, page: &Page) -> Page {
        self.finish_by(page, |browser, page| browser.play_turn_for(page, -1))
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
        let rolled = if page.has("[data-face]") { page.clone() } else { self.press(page, "roll") };
        let (slug, _) =
            rolled.offers().into_iter().max_by_key(|&(_, points)| sign * i64::from(points)).unwrap();
        self.fill(&rolled, slug)
    }
}
