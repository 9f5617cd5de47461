//! Dice, each 100 wide, and the small pictures of the boxes.

use super::palette::{CHALK, Colour, GOLD, GREY, INK, PAPER};
use super::pen::{Pen, Point, row};
use crate::rules::Face;
use crate::rules::bloom::Die;
use crate::rules::five::Category;

const CORNER: f32 = 22.0;

pub fn ivory(pen: &mut Pen<'_>, face: Face) {
    pen.slab(100.0, 100.0, CORNER, CHALK);
    pips(&mut pen.at(0.0, -3.0), face, INK);
}

/// A die of Dice Bloom.
pub fn coloured(pen: &mut Pen<'_>, die: Die) {
    match die {
        Die::Plain(face) => {
            pen.slab(100.0, 100.0, CORNER, Colour::petal(face));
            pips(&mut pen.at(0.0, -3.0), face, CHALK);
        }
        Die::Joker => {
            pen.slab(100.0, 100.0, CORNER, GOLD);
            pen.star(5, 38.0, 17.0, INK);
        }
    }
}

/// A die in two flat colours.
pub fn flat(pen: &mut Pen<'_>, face: Face, body: Colour, dots: Colour) {
    pen.tile(100.0, 100.0, CORNER, body);
    pips(pen, face, dots);
}

/// What a box needs, within 230 × 100.
pub fn box_picture(pen: &mut Pen<'_>, category: Category) {
    match category {
        Category::ThreeKind => alike(pen, &[true; 3]),
        Category::FourKind => alike(pen, &[true; 4]),
        Category::FiveKind => alike(pen, &[true; 5]),
        Category::FullHouse => alike(pen, &[true, true, true, false, false]),
        Category::SmallStraight => stairs(pen, 4),
        Category::LargeStraight => stairs(pen, 5),
        _ => match category.face() {
            Some(face) => flat(pen, face, GREY, PAPER),
            None => pen.number('?', (100.0, 96.0), GREY),
        },
    }
}

fn alike(pen: &mut Pen<'_>, are_solid: &[bool]) {
    for (x, &is_solid) in row(are_solid.len(), 47.0).zip(are_solid) {
        pen.at(x, 0.0).tile(40.0, 40.0, 10.0, GREY);
        if !is_solid {
            pen.at(x, 0.0).tile(24.0, 24.0, 4.0, PAPER);
        }
    }
}

fn stairs(pen: &mut Pen<'_>, steps: usize) {
    for (x, rise) in row(steps, 40.0).zip(row(steps, 16.0)) {
        let height = 58.0 + rise;
        pen.at(x, 42.0 - height / 2.0).tile(30.0, height, 8.0, GREY);
    }
}

fn pips(pen: &mut Pen<'_>, face: Face, colour: Colour) {
    /// One pip of each opposite pair, in the order in which faces gain them.
    const PAIRS: [Point; 3] = [(23.0, -24.0), (23.0, 24.0), (23.0, 0.0)];
    const RADIUS: f32 = 9.5;
    if face.pips() % 2 == 1 {
        pen.disc(if face == Face::One { 13.0 } else { RADIUS }, colour);
    }
    for &(x, y) in &PAIRS[..usize::from(face.pips() / 2)] {
        pen.at(x, y).disc(RADIUS, colour);
        pen.at(-x, -y).disc(RADIUS, colour);
    }
}
