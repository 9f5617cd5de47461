//! The pictures of links.
