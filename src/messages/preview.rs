//! The words that a messaging app shows for a link.

use crate::words::{Sentence, Words};

/// None holds a tag, so all can stand in attributes.
pub struct Preview {
    pub title: Sentence,
    pub description: Sentence,
    /// What the picture shows.
    pub picture: Sentence,
}

impl Preview {
    pub(super) fn new(
        say: &Words,
        title: &Sentence,
        description: impl IntoIterator<Item = Sentence>,
        picture: Sentence,
    ) -> Self {
        let text = |sentence: Sentence| say.directed(sentence.without_tags());
        Self {
            title: text(title.clone()),
            description: text(say.paragraph(description)),
            picture: text(picture),
        }
    }

    pub fn home(say: &Words) -> Self {
        Self::new(say, &say.home_title(), [say.home_description()], say.picture_five())
    }

    /// It tells nothing of what the link carries.
    pub fn personal_link(say: &Words) -> Self {
        Self::new(say, &say.title_personal(), [say.preview_personal()], say.picture_personal())
    }
}
