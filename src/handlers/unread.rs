//! Closing a connection whose chunked request body has not ended.
//!
//! Once such a body is dropped, actix waits for its end with no time limit, so a client could keep
//! the connection for ever. If it is still held when the response ends, actix closes instead.

use std::pin::Pin;
use std::task::{Context, Poll};

use actix_http::{HttpMessage, Payload, Request};
use actix_web::HttpResponse;
use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::http::header::TRANSFER_ENCODING;
use actix_web::web::Bytes;

pub fn hold(request: &Request, unread: Payload, response: HttpResponse) -> HttpResponse {
    if !request.headers().contains_key(TRANSFER_ENCODING) {
        return response;
    }
    response.map_body(|_, body| BoxBody::new(Holding { body, _unread: unread }))
}

struct Holding {
    body: BoxBody,
    _unread: Payload,
}

impl MessageBody for Holding {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(cx)
    }
}
