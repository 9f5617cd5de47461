//! The story of each request: open the link, ask the device, play the move, save, answer.
//!
//! A handler's arguments say what it needs. `http` makes them from the request, and routes to the
//! public functions of the public modules here.

mod action;
mod arrival;
mod coach;
mod contest;
mod deals;
mod form;
mod friends;
mod group;
pub mod groups;
pub mod home;
mod lane;
pub mod language;
pub mod moves;
pub mod pad;
pub mod pages;
pub mod picture;
mod reply;
pub mod review;
pub mod rivals;
pub mod settings;
pub mod show;
mod site;
mod solver;
pub mod start;
pub mod stats;
mod visit;

pub use form::Form;
pub use reply::{Answer, Reply};
pub use site::{OpenLink, Site};
pub use solver::Solver;
pub use visit::{Browser, Visit};
