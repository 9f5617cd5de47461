//! Dice games that live in a link.

pub mod rules;
#[cfg(test)]
mod testing;
