//! Lengths of time, as pages show them.

use std::fmt;

/// Seconds played, as `4:07`.
pub struct Clock(pub u32);

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// Seconds to wait, as `5 h 12 min`. A minute that has begun counts, so it never says 0.
pub struct Wait(pub i64);

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.0 + 59) / 60;
        match minutes / 60 {
            0 => write!(f, "{minutes} min"),
            hours => write!(f, "{hours} h {} min", minutes % 60),
        }
    }
}
