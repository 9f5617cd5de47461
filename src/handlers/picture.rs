//! The picture of a link.

use super::reply::{Answer, Reply};
use super::visit::Opened;
use crate::views::picture;

pub async fn show(opened: &Opened<'_>) -> Answer {
    Ok(Reply::Picture(picture::draw(&opened.link)))
}
