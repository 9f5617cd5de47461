//! Turns a template into bytes. A game's page is about a thousand short writes, so each must be cheap.

use std::fmt;

use askama::filters::{Escaper, Html, HtmlSafe};
use askama::{FastWritable, NO_VALUES, Template, Values};

use crate::routes::{ASSETS, Href};
use crate::rules::Face;
use crate::rules::five::Roll;

/// Enough for a game's page to render without growing its buffer.
const PAGE_BYTES: usize = 12 * 1024;

pub fn render(page: &impl Template) -> askama::Result<Vec<u8>> {
    let mut buffer = Buffer(Vec::with_capacity(PAGE_BYTES));
    page.render_into(&mut buffer)?;
    Ok(buffer.0)
}

/// While templates write to this type alone, the compiler sees through their `dyn Write`.
struct Buffer(Vec<u8>);

impl fmt::Write for Buffer {
    #[expect(clippy::inline_always, reason = "a template's own text is then copied without a call")]
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // Most of the values on a page are a digit or two, too short to be worth a call to copy.
        match *text.as_bytes() {
            [only] => self.0.push(only),
            [first, second] => self.0.extend_from_slice(&[first, second]),
            ref bytes => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }
}

impl FastWritable for Face {
    #[inline]
    fn write_into(&self, html: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(html.write_str(self.digit())?)
    }
}

impl HtmlSafe for Face {}

impl FastWritable for Roll {
    fn write_into(&self, html: &mut dyn fmt::Write, values: &dyn Values) -> askama::Result<()> {
        self.0.iter().try_for_each(|face| face.write_into(html, values))
    }
}

impl HtmlSafe for Roll {}

/// A page names seven assets or more, so their paths are written without being put together first.
pub struct AssetPath<'a> {
    /// A checked prefix, which like our own names has nothing to escape.
    pub base: &'a str,
    pub name: &'a str,
}

impl fmt::Display for AssetPath<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(self.write_into(f, NO_VALUES)?)
    }
}

impl FastWritable for AssetPath<'_> {
    fn write_into(&self, html: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok([self.base, ASSETS, self.name].into_iter().try_for_each(|part| html.write_str(part))?)
    }
}

impl HtmlSafe for AssetPath<'_> {}

impl FastWritable for Href {
    fn write_into(&self, html: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        let text = self.as_str();
        // A token is long and needs no escaping. With no early exit, this checks many bytes at a time.
        let is_special = |byte| matches!(byte, b'"' | b'&' | b'\'' | b'<' | b'>');
        if text.bytes().fold(false, |found, byte| found | is_special(byte)) {
            return Ok(Html.write_escaped_str(html, text)?);
        }
        Ok(html.write_str(text)?)
    }
}

impl HtmlSafe for Href {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::routes::Route;

    #[derive(Template)]
    #[template(ext = "html", source = "{{ self.0 }}")]
    struct Address(Href);

    #[test]
    fn an_address_is_escaped_as_any_text_is() {
        for byte in b' '..=b'~' {
            let href = Route::Home.href(&format!("/dice{}", char::from(byte)));
            let mut escaped = String::new();
            Html.write_escaped_str(&mut escaped, href.as_str()).unwrap();
            assert_eq!(render(&Address(href)).unwrap(), escaped.as_bytes());
        }
    }
}
