//! What a link is sent with: whole sentences, of which a short medium takes the most important.

use crate::words::{Sentence, Words};

/// How long a sentence keeps its place as room runs out. The lowest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Low,
    Medium,
    High,
    Top,
    /// It stays even where it does not fit.
    Always,
}

/// Sentences in reading order. The last one leads to the link.
#[derive(Clone, Default)]
pub struct Message {
    sentences: Vec<(Priority, Sentence)>,
    strip: Option<Sentence>,
}

impl Message {
    pub fn and(mut self, priority: Priority, sentences: impl IntoIterator<Item = Sentence>) -> Self {
        self.sentences.extend(sentences.into_iter().map(|sentence| (priority, sentence)));
        self
    }

    /// Adds a strip of emoji for the media that can carry one.
    pub fn with_strip(self, strip: Option<Sentence>) -> Self {
        Self { strip, ..self }
    }

    pub(super) fn has_strip(&self) -> bool {
        self.strip.is_some()
    }

    /// Every sentence, on one line.
    pub(super) fn whole(&self, say: &Words) -> String {
        text(say, &self.sentences).plain()
    }

    /// Every sentence, with the strip on lines of its own before the last.
    pub(super) fn illustrated(&self, say: &Words) -> String {
        match (&self.strip, self.sentences.split_last()) {
            (Some(strip), Some(((_, last), earlier))) => {
                [text(say, earlier).plain(), strip.plain(), last.plain()].join("\n")
            }
            _ => self.whole(say),
        }
    }

    /// The fullest form that `fits`. Of two sentences with one priority the later goes first, so
    /// a sentence may refer to the one before it.
    pub(super) fn shortened(&self, say: &Words, fits: impl Fn(&Sentence) -> bool) -> Sentence {
        let mut kept = self.sentences.clone();
        loop {
            let text = text(say, &kept);
            let spare = (0..kept.len()).rev().filter(|&at| kept[at].0 < Priority::Always);
            match spare.min_by_key(|&at| kept[at].0) {
                Some(at) if !fits(&text) => kept.remove(at),
                _ => return text,
            };
        }
    }
}

impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        Self::default().and(Priority::Always, [sentence])
    }
}

fn text(say: &Words, sentences: &[(Priority, Sentence)]) -> Sentence {
    say.directed(say.paragraph(sentences.iter().map(|(_, sentence)| sentence.clone())))
}
