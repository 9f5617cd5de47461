use serde::Deserialize;

/// The query parameters that any page reads. Others are ignored, because apps add their own.
#[derive(Debug, Default, Deserialize)]
pub struct Query {
    /// Show the best moves.
    pub hint: Option<String>,
    /// The box that would score 0 and waits for its second tap.
    pub zero: Option<String>,
    /// The dice that were held when a hint or a 0 was asked for, by their places: `135`.
    pub hold: Option<String>,
    /// Coach a practice game in a browser that blocks cookies.
    pub coach: Option<String>,
    /// Show the Send page, whoever's turn it is.
    pub again: Option<String>,
    /// Offer the viewer's own score to send, and not the whole table.
    pub only: Option<String>,
    /// The seat or result that a browser without cookies has just said is its own.
    pub r#as: Option<String>,
    /// The player whose turns a review lists.
    pub seat: Option<String>,
    /// Settings were just saved.
    pub saved: Option<String>,
    /// The rule that Settings asks before switching to, and the token of the round under way.
    pub switch: Option<String>,
    pub round: Option<String>,
    /// The statistics were just erased, or moved here.
    pub erased: Option<String>,
    pub moved: Option<String>,
    /// `bloom` for that game's week.
    pub game: Option<String>,
    /// The browser's time zone, for a first daily.
    pub zone: Option<String>,
}

impl Query {
    /// A query that makes no sense, as with a parameter given twice, reads as none.
    pub fn parse(text: &str) -> Self {
        serde_urlencoded::from_str(text).unwrap_or_default()
    }
}
