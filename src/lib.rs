//! Dice games that live in a link.
//!
//! The library's interface is [`run`]. `docs/architecture.md` explains what lies behind it.

mod assets;
mod cli;
mod config;
mod device;
mod handlers;
mod http;
mod links;
mod messages;
mod pictures;
mod play;
mod routes;
mod rules;
mod secret_file;
mod strategy;
#[cfg(test)]
mod testing;
mod views;
mod warnings;
mod words;

pub use cli::run;

/// What this repository's own tests, benchmarks and fuzz targets need. It is no part of the interface, and may
/// change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::device::Randomness;
    pub use crate::handlers::{Site, Solver};
    pub use crate::http::{Limits, app, serve};
    pub use crate::links::{Keyring, Link, Purpose, Secret, Token};
    pub use crate::play::{Moment, Zone};
    pub use crate::rules::Face;
    pub use crate::rules::five::{Holds, Illegal, Move, Position, Roll, Seat};
    pub use crate::strategy::five::{Computer, Review, ValueTable};
    pub use crate::words::{Language, Words};

    /// Dice Bloom, apart because both games have an `Illegal`.
    pub mod bloom {
        pub use crate::rules::bloom::{Board, Piece, Pop, ROUND_PIECES, Round, Rule};
        pub use crate::strategy::bloom::{
            Caution, Choice, Decision, Grid, Ladder, MOST_PAR_MOVES, Medal, Placed, Placement, PointsRound,
            Values, View, careful_move, par, play_for_points, play_on, play_out, seeded_deal, seeded_pieces,
        };
    }
}
