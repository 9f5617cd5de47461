//! The picture and the QR code of a link.

use std::cell::RefCell;

use super::group::GroupQuery;
use super::lane::DRAWING;
use super::reply::Reply;
use super::site::OpenLink;
use super::visit::Visit;
use crate::pictures::{Canvas, Subject, qr_code};
use crate::routes::Query;
use crate::views::{Refusal, slugs};

thread_local! {
    /// Only the drawing lane has one. However many pictures are asked for, they take its 4 MB and one core.
    static CANVAS: RefCell<Option<Canvas>> = RefCell::new(Canvas::new());
}

pub async fn show(opened: OpenLink, Query(query): Query<GroupQuery>) -> Result<Reply, Refusal> {
    let subject = Subject::of(&opened.link, query.kind());
    let draw = move |canvas: &mut Option<Canvas>| {
        canvas.as_mut().ok_or(Refusal::Internal)?.draw(&subject).map_err(Refusal::internal)
    };
    DRAWING.run(async || CANVAS.with_borrow_mut(draw)).await.map(Reply::Picture)
}

pub async fn code(visit: Visit, opened: OpenLink, Query(query): Query<GroupQuery>) -> Result<Reply, Refusal> {
    let url = format!("{}{}", visit.browser.origin, slugs::with_kind(opened.href, query.kind()));
    DRAWING.run(async move || qr_code(&url).map_err(Refusal::internal)).await.map(Reply::Code)
}
