//! Compression. actix's own middleware is fixed at gzip's fastest level, which makes a page about a
//! quarter larger, and a player on a slow line waits for every byte.

use std::cell::RefCell;
use std::io;

use actix_web::body::{BoxBody, to_bytes};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::ErrorInternalServerError;
use actix_web::http::header::{AcceptEncoding, CONTENT_ENCODING, CONTENT_TYPE, Encoding, HeaderValue, VARY};
use actix_web::middleware::Next;
use actix_web::{Error, HttpMessage};
use flate2::{Compress, Compression, FlushCompress, Status};

use crate::assets::Asset;

/// Higher levels make our pages no smaller.
const LEVEL: Compression = Compression::new(7);
const WINDOW_BITS: u8 = 15;

thread_local! {
    /// A compressor has a third of a megabyte of tables. A new one for each answer leaves holes in the heap.
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(LEVEL, WINDOW_BITS));
}

/// Compresses every body but a PNG, for the clients that ask for gzip.
pub async fn gzip(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse, Error> {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let chosen =
        request.get_header::<AcceptEncoding>().and_then(|accepted| accepted.negotiate(offered.iter()));
    let mut response = next.call(request).await?;
    if response.headers().get(CONTENT_TYPE).is_none_or(|kind| kind == "image/png") {
        return Ok(response);
    }
    response.headers_mut().append(VARY, HeaderValue::from_static("Accept-Encoding"));
    if chosen != Some(Encoding::gzip()) {
        return Ok(response);
    }
    response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    let (request, response) = response.into_parts();
    let (response, body) = response.into_parts();
    let asset = response.extensions().get::<&'static Asset>().copied();
    if let Some(packed) = asset.and_then(|asset| asset.gzipped.get()) {
        return Ok(ServiceResponse::new(request, response.set_body(BoxBody::new(&packed[..]))));
    }
    let packed = compress(&to_bytes(body).await.map_err(ErrorInternalServerError)?)?;
    if let Some(asset) = asset {
        asset.gzipped.get_or_init(|| packed.clone());
    }
    Ok(ServiceResponse::new(request, response.set_body(BoxBody::new(packed))))
}

fn compress(body: &[u8]) -> io::Result<Vec<u8>> {
    // Even bytes that do not compress grow by less than this.
    let mut packed = Vec::with_capacity(body.len() + body.len() / 4 + 64);
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        match compressor.compress_vec(body, &mut packed, FlushCompress::Finish)? {
            Status::StreamEnd => Ok(packed),
            Status::Ok | Status::BufError => Err(io::ErrorKind::WriteZero.into()),
        }
    })
}
