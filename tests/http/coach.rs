//! The coach of practice games.
