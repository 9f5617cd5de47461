//! Dice games that live in a link.

pub mod rules;
pub mod strategy;
#[cfg(test)]
mod testing;
