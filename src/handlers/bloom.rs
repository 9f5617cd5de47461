//! The pages of a round of Dice Bloom.

use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::device::Sitting;
use crate::play::Bloom;
use crate::views::{BloomPage, BloomResultPage, ContestPanel, Scene};

pub fn page(
    visit: &Visit<'_>,
    scene: &Scene<'_>,
    sitting: &Sitting<'_>,
    bloom: &Bloom,
    contest: Option<ContestPanel<'_>>,
) -> Answer {
    let stats = visit.device.stats();
    if sitting.game.is_over() {
        return Reply::page(&BloomResultPage::new(scene, bloom, contest, bloom.par(sitting.keys), &stats));
    }
    let hint = visit.query.hint.as_ref().and_then(|_| bloom.hint());
    Reply::page(&BloomPage::new(scene, bloom, visit.now, &stats, hint))
}
