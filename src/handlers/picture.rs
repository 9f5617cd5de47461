//! The picture and the QR code of a link.
//!
//! One thread draws all the pictures, on one canvas. However many are asked for, they take 4 MB and one
//! core, and the workers go on answering moves while the requests wait their turn.

use std::sync::LazyLock;
use std::{io, thread};

use tokio::sync::{mpsc, oneshot};

use super::group::GroupQuery;
use super::reply::Reply;
use super::site::OpenLink;
use super::visit::Visit;
use crate::pictures::{Canvas, Subject, qr_code};
use crate::routes::Query;
use crate::views::{Refusal, slugs};

/// Orders that may lie ready for the painter. Further requests wait to hand theirs in.
const QUEUE: usize = 8;

struct Order {
    subject: Subject,
    answer: oneshot::Sender<Result<Vec<u8>, png::EncodingError>>,
}

/// It belongs to the process and not to a `Site`, as the memory that it bounds does.
static PAINTER: LazyLock<io::Result<mpsc::Sender<Order>>> = LazyLock::new(|| {
    let canvas = Canvas::new().ok_or(io::ErrorKind::OutOfMemory)?;
    let (sender, orders) = mpsc::channel(QUEUE);
    thread::Builder::new().name("painter".to_owned()).spawn(move || paint(canvas, orders))?;
    Ok(sender)
});

pub async fn show(opened: OpenLink, Query(query): Query<GroupQuery>) -> Result<Reply, Refusal> {
    let painter = PAINTER.as_ref().map_err(Refusal::internal)?;
    let (answer, picture) = oneshot::channel();
    painter
        .send(Order { subject: Subject::of(&opened.link, query.kind()), answer })
        .await
        .map_err(Refusal::internal)?;
    picture.await.map_err(Refusal::internal)?.map(Reply::Picture).map_err(Refusal::internal)
}

/// It is quick to make, so it needs no painter.
pub async fn code(visit: Visit, opened: OpenLink, Query(query): Query<GroupQuery>) -> Result<Reply, Refusal> {
    qr_code(&format!("{}{}", visit.browser.origin, slugs::with_kind(opened.href, query.kind())))
        .map(Reply::Code)
        .map_err(Refusal::internal)
}

fn paint(mut canvas: Canvas, mut orders: mpsc::Receiver<Order>) {
    while let Some(Order { subject, answer }) = orders.blocking_recv() {
        if !answer.is_closed() {
            // This fails only if the client has gone meanwhile.
            let _ = answer.send(canvas.draw(&subject));
        }
    }
}
