//! What a link is sent with: messages, titles and descriptions.
