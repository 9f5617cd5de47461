//! The small things that stand on the table.

use super::backdrop;
use super::palette::{BLOSSOM, CHALK, Colour, DEEP, GOLD, INK, LINE, PAPER, RIBBON, SILVER};
use super::pen::Step::{Curve, Line, Move};
use super::pen::{Pen, around, row};
use crate::play::Day;
use crate::rules::Face;
use crate::rules::five::Seat;

/// A player, 100 wide and 150 tall, standing on the pen.
pub fn pawn(pen: &mut Pen<'_>, colour: Colour) {
    let body = [
        Move(-17.0, -95.0),
        Curve(-20.0, -60.0, -50.0, -45.0, -50.0, -14.0),
        Curve(-50.0, -5.0, -45.0, 0.0, -36.0, 0.0),
        Line(36.0, 0.0),
        Curve(45.0, 0.0, 50.0, -5.0, 50.0, -14.0),
        Curve(50.0, -45.0, 20.0, -60.0, 17.0, -95.0),
    ];
    pen.fill(&body, colour);
    pen.at(0.0, -86.0).tile(58.0, 16.0, 8.0, colour.shaded());
    pen.at(0.0, -118.0).disc(32.0, colour);
}

/// 80 wide and 60 tall, resting on the pen.
pub fn crown(pen: &mut Pen<'_>) {
    const TIPS: [(f32, f32); 3] = [(-36.0, -42.0), (0.0, -54.0), (36.0, -42.0)];
    let [left, middle, right] = TIPS;
    pen.polygon([(-28.0, -4.0), left, (-15.0, -26.0), middle, (15.0, -26.0), right, (28.0, -4.0)], GOLD);
    for (x, y) in TIPS {
        pen.at(x, y).disc(7.0, GOLD);
    }
    pen.at(0.0, -3.0).tile(62.0, 12.0, 5.0, GOLD.shaded());
}

/// Dice Bloom's emblem, 200 wide.
pub fn flower(pen: &mut Pen<'_>) {
    for degrees in around(5) {
        petal(&mut pen.at(0.0, 0.0).turned(degrees), BLOSSOM);
    }
    for degrees in around(5) {
        petal(&mut pen.at(0.0, 0.0).turned(degrees).scaled(0.56), Colour::petal(Face::Five));
    }
    pen.disc(25.0, GOLD);
}

/// 100 long, growing upwards from the pen.
pub fn petal(pen: &mut Pen<'_>, colour: Colour) {
    let outline = [
        Move(0.0, 0.0),
        Curve(-22.0, -26.0, -38.0, -44.0, -38.0, -65.0),
        Curve(-38.0, -87.0, -20.0, -100.0, 0.0, -100.0),
        Curve(20.0, -100.0, 38.0, -87.0, 38.0, -65.0),
        Curve(38.0, -44.0, 22.0, -26.0, 0.0, 0.0),
    ];
    pen.fill(&outline, colour);
}

/// The emblem of a round of 50: a robot that wears a flower and shows its score, which is par.
pub fn computer(pen: &mut Pen<'_>, par: u32) {
    pen.at(0.0, -104.0).tile(10.0, 50.0, 5.0, CHALK);
    flower(&mut pen.at(0.0, -152.0).scaled(0.42));
    pen.at(0.0, -38.0).tile(176.0, 40.0, 14.0, SILVER.shaded());
    pen.at(0.0, -36.0).slab(144.0, 104.0, 30.0, SILVER);
    for x in row(2, 60.0) {
        pen.at(x, -48.0).disc(14.0, DEEP);
    }
    pen.at(0.0, -14.0).tile(52.0, 10.0, 5.0, DEEP);
    pen.at(0.0, 82.0).slab(200.0, 120.0, 26.0, SILVER);
    pen.at(0.0, 79.0).tile(172.0, 86.0, 16.0, DEEP);
    pen.at(0.0, 79.0).number(par, (146.0, 58.0), CHALK);
}

/// Dice Five's emblem where no dice may be shown: a blank scorecard.
pub fn scorecard(pen: &mut Pen<'_>) {
    pen.slab(170.0, 200.0, 22.0, PAPER);
    for (y, &seat) in row(4, 42.0).zip(&Seat::ALL) {
        pen.at(-24.0, y - 3.0).tile(76.0, 14.0, 7.0, LINE);
        pen.at(46.0, y - 3.0).tile(34.0, 30.0, 8.0, Colour::seat(seat));
    }
}

/// A daily's emblem: a calendar's leaf with the day of the month.
pub fn calendar(pen: &mut Pen<'_>, day: Day) {
    pen.slab(180.0, 190.0, 22.0, PAPER);
    pen.at(0.0, -71.0).tile(180.0, 48.0, 22.0, RIBBON);
    pen.at(0.0, -58.0).tile(180.0, 26.0, 0.0, RIBBON);
    for x in row(2, 90.0) {
        pen.at(x, -93.0).tile(16.0, 40.0, 8.0, CHALK);
    }
    pen.at(0.0, 21.0).number(day.date().day(), (136.0, 88.0), INK);
}

/// A duel's emblem: two crossed swords.
pub fn swords(pen: &mut Pen<'_>) {
    for (degrees, blade) in [(-42.0, CHALK.shaded()), (42.0, CHALK)] {
        let mut pen = pen.at(0.0, 0.0).turned(degrees);
        pen.polygon([(-15.0, 62.0), (-15.0, -100.0), (0.0, -128.0), (15.0, -100.0), (15.0, 62.0)], blade);
        pen.at(0.0, 92.0).tile(20.0, 56.0, 10.0, GOLD.shaded());
        pen.at(0.0, 64.0).tile(72.0, 18.0, 9.0, GOLD);
    }
}

/// The whole picture of a personal link, which is the same for all of them: from one phone to another.
pub fn personal_link(pen: &mut Pen<'_>) {
    backdrop::dice(pen);
    for (x, degrees, bars) in [(-180.0, -6.0, LINE), (180.0, 6.0, Colour::seat(Seat::FIRST))] {
        let mut pen = pen.at(x, 0.0).turned(degrees);
        pen.tile(190.0, 360.0, 36.0, DEEP);
        pen.tile(164.0, 334.0, 24.0, PAPER);
        pen.at(0.0, -146.0).tile(56.0, 14.0, 7.0, DEEP);
        for (x, height) in row(3, 42.0).zip([60.0, 100.0, 150.0]) {
            pen.at(x, 80.0 - height / 2.0).tile(32.0, height, 9.0, bars);
        }
    }
    let arrow = [Move(-44.0, 0.0), Line(44.0, 0.0), Move(8.0, -38.0), Line(46.0, 0.0), Line(8.0, 38.0)];
    pen.stroke(&arrow, 24.0, GOLD);
}
