//! The picture that a messaging app shows for a link.

use super::Assets;
use crate::links::Link;

pub fn draw(link: &Link) -> Vec<u8> {
    Assets::get().previews[link.deal().map_or(0, |deal| deal.kind.index())].bytes.to_vec()
}
