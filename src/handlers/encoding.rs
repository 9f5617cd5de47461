//! The compression that a client accepts.

use actix_http::{HttpMessage, Request};
use actix_web::http::header::{ACCEPT_ENCODING, AcceptEncoding, Encoding, Header};

use crate::views::compress::Format;

pub fn accepts(request: &Request, format: Format) -> bool {
    let Some(list) = request.headers().get(ACCEPT_ENCODING) else { return false };
    // Browsers give no weights, which spares parsing their lists.
    if let Ok(list) = list.to_str()
        && !list.contains(';')
    {
        return list.rsplit(',').any(|name| name.trim_ascii().eq_ignore_ascii_case(format.name()));
    }
    let Ok(encoding) = format.name().parse() else { return false };
    let offered = [encoding, Encoding::identity()];
    AcceptEncoding::parse(request)
        .is_ok_and(|list| list.negotiate(offered.iter()).as_ref() == offered.first())
}
