//! The small picture of what a box needs.

use std::sync::LazyLock;

use askama::Template;
use askama::filters::Safe;

use crate::rules::five::Category;

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<span class="need">{% for face in faces.chars() %}<i class="d f{{ face }}"></i>{% endfor %}</span>"#
)]
struct Need {
    /// `0` is a die that may show anything.
    faces: &'static str,
}

/// It is the same on every card, and so rendered once.
pub fn picture(category: Category) -> Safe<&'static str> {
    static PICTURES: LazyLock<[String; Category::ALL.len()]> =
        LazyLock::new(|| Category::ALL.map(|category| Need { faces: faces(category) }.to_string()));
    Safe(&PICTURES[category.index()])
}

fn faces(category: Category) -> &'static str {
    match category {
        Category::Ones => "1",
        Category::Twos => "2",
        Category::Threes => "3",
        Category::Fours => "4",
        Category::Fives => "5",
        Category::Sixes => "6",
        Category::ThreeKind => "33300",
        Category::FourKind => "44440",
        Category::FullHouse => "33311",
        Category::SmallStraight => "12340",
        Category::LargeStraight => "12345",
        Category::FiveKind => "55555",
        Category::Chance => "00000",
    }
}
