//! A device as its next request would find it, for a response that answers both.

use super::{Change, Jar};
use crate::device::{Device, profile};

impl<'a> Device<'a> {
    /// The browser has kept `changes`, which were taken from this device. They are yet to be sent,
    /// so they count against the response's room and are taken again with any that follow.
    pub fn come_back(&mut self, changes: Vec<Change<'a>>) {
        let before = std::mem::replace(self, Self::new([], self.around));
        self.jar = Jar { changes, ..before.jar };
        (self.has_cookies, self.preferences) = (!self.jar.is_empty(), profile::read(&self.jar));
    }

    /// The browser keeps no cookies.
    pub fn come_back_empty(&mut self) {
        *self = Self::new([], self.around);
    }
}
