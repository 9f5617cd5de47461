mod browser;
mod page;
mod play;
mod server;

pub use browser::Browser;
pub use page::Page;
pub use server::{SECRET, Site, everywhere};
