//! The product over HTTP: real servers on port 0, driven through the forms and links of their pages.
//! Every test runs twice, at the root and under a path prefix.

#![expect(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail as the test does")]

mod bloom;
mod challenge;
mod claims;
mod coach;
mod computer;
mod cookies;
mod corrections;
mod counting;
mod daily;
mod devices;
mod fifty;
mod friend;
mod golden;
mod groups;
mod guidance;
mod help;
mod history;
mod languages;
mod messages;
mod mistakes;
mod mistakes_model;
mod moments;
mod pad;
mod pictures;
mod practice;
mod refusals;
mod review;
mod rivals;
mod scores;
mod scripted;
mod seats;
mod settings;
mod site;
mod skill;
mod stats;
mod support;
mod tables;
mod upgrade;
mod viewers;
mod wire;
