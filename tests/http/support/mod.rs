mod browser;
mod golden;
mod page;
mod play;
mod server;

pub use browser::Browser;
pub use golden::Golden;
pub use page::Page;
pub use server::{SECRET, Site, everywhere};
