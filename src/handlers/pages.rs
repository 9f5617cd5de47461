//! What is the same for every player: help, assets and the health check.

use actix_web::web::Path;
use serde::Deserialize;

use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::assets::Assets;
use crate::routes::{self, Query};
use crate::views::{HelpPage, Refusal};

#[derive(Default, Deserialize)]
pub struct HelpQuery {
    /// The page of a link that the player came from, before they changed the language.
    back: Option<String>,
}

pub async fn help(visit: Visit, Query(query): Query<HelpQuery>) -> Result<Answer, Refusal> {
    let address = query.back.as_deref().or(visit.browser.came_from.as_deref());
    let opens =
        |address: &&str| routes::token_in(address).is_some_and(|token| visit.site.open(token).is_ok());
    let back = address.filter(opens).and_then(|address| routes::page(visit.site.base(), address));
    let page = Reply::render(&HelpPage { frame: &visit.frame(), back })?;
    visit.answer(Reply::Page(page))
}

pub async fn asset(name: Path<String>) -> Result<Reply, Refusal> {
    let asset = Assets::get().find(&name).ok_or(Refusal::NotFound)?;
    Ok(if asset.name == *name { Reply::Asset(asset) } else { Reply::OtherAsset(asset) })
}

pub async fn health() -> Reply {
    Reply::Done
}
