//! The geometry of the two inline charts.

/// Maps values to heights in an SVG, where up is smaller.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    const TOP: f64 = 16.0;
    pub const BOTTOM: f64 = 124.0;

    /// The narrowest scale that covers the values and starts and ends on a multiple of `step`.
    pub fn covering(values: impl IntoIterator<Item = f64>, step: f64) -> Self {
        let (low, high) =
            values.into_iter().fold((f64::MAX, 0.0), |(low, high), value| (value.min(low), value.max(high)));
        let low = (low / step).floor() * step;
        Self { low, high: ((high / step).ceil() * step).max(low + step) }
    }

    pub fn y(self, value: f64) -> f64 {
        (Self::BOTTOM - (value - self.low) / (self.high - self.low) * (Self::BOTTOM - Self::TOP)).round()
    }
}
