//! What is the same for every player: help, assets and the health check.

use actix_web::web::Path;

use super::coach;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::assets::Assets;
use crate::views::{HelpPage, Refusal};

pub async fn help(visit: Visit) -> Result<Answer, Refusal> {
    let back = visit.previous_link().map(|opened| coach::carry_from_previous_page(&visit, opened.href));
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
