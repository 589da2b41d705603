//! Numbers of layouts. They are only added and multiplied, and neither type can overflow or underflow on what
//! it is given, so a weight is zero exactly when there is no such layout: certainty never rests on rounding.

pub trait Weight: Copy + Default + Into<WideFloat> {
    const ONE: Self;
    /// What one multiply and add takes from the budget.
    const STEPS: u64;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Multiplies by a factor of ordinary size.
    fn scaled(self, factor: f64) -> Self;
    /// Adds `factor` times each term to its sum.
    fn add_times(sums: &mut [Self], terms: &[Self], factor: Self);
    fn dot(left: &[Self], right: &[Self]) -> Self;
    fn is_zero(self) -> bool;
    /// The quotient, rounded to zero if it is tiny.
    fn over(self, other: Self) -> f64;
}

impl Weight for f64 {
    const ONE: Self = 1.0;
    const STEPS: u64 = 1;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn scaled(self, factor: f64) -> Self {
        self * factor
    }

    #[inline]
    fn add_times(sums: &mut [Self], terms: &[Self], factor: Self) {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
    }

    #[inline]
    fn dot(left: &[Self], right: &[Self]) -> Self {
        left.iter().zip(right).fold(0.0, |sum, (left, right)| sum + left * right)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits * BASE^power`, for counts beyond the range of `f64`. `digits` is below `BASE`, and at least 1 unless
/// `power` is 0.
#[derive(Clone, Copy, Default)]
pub struct WideFloat {
    digits: f64,
    power: i32,
}

impl WideFloat {
    #[inline]
    fn new(digits: f64, power: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, power: power + 1 }
        } else if digits >= 1.0 || power == 0 {
            Self { digits, power }
        } else {
            Self { digits: digits * BASE, power: if digits == 0.0 { 0 } else { power - 1 } }
        }
    }

    /// This count as a share of `whole`.
    pub fn share_of(self, whole: Self) -> f64 {
        let quotient = self.digits / whole.digits;
        match self.power - whole.power {
            ..-3 => 0.0,
            power @ ..0 => (power..0).fold(quotient, |share, _| share / BASE),
            power => (0..power.min(5)).fold(quotient, |share, _| share * BASE),
        }
    }
}

impl From<f64> for WideFloat {
    fn from(count: f64) -> Self {
        (0..3).fold(Self { digits: count, power: 0 }, |wide, _| Self::new(wide.digits, wide.power))
    }
}

impl Weight for WideFloat {
    const ONE: Self = Self { digits: 1.0, power: 0 };
    const STEPS: u64 = 4;

    #[inline]
    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.power >= other.power { (self, other) } else { (other, self) };
        match large.power - small.power {
            0 => Self::new(large.digits + small.digits, large.power),
            1 => Self::new(large.digits + small.digits / BASE, large.power),
            _ => large,
        }
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }

    fn scaled(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.power)
    }

    fn add_times(sums: &mut [Self], terms: &[Self], factor: Self) {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum = sum.plus(term.times(factor)));
    }

    fn dot(left: &[Self], right: &[Self]) -> Self {
        left.iter().zip(right).fold(Self::default(), |sum, (left, &right)| sum.plus(left.times(right)))
    }

    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, other: Self) -> f64 {
        self.share_of(other)
    }
}
