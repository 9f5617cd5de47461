//! What a chat shows for a link: the text that it is sent with, and its preview's title and description.

pub mod bloom;
pub mod contest;
pub mod five;
pub mod group;
mod message;
mod news;
mod outgoing;
mod preview;
mod sms;
mod strip;

pub use message::Message;
pub use outgoing::Outgoing;
pub use preview::Preview;
pub use strip::Strip;
