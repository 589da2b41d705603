//! Complex numbers by arithmetic alone, which every device does alike.

#[derive(Clone, Copy, Default)]
pub struct Complex {
    pub re: f64,
    pub im: f64,
}

impl Complex {
    pub fn real(re: f64) -> Self {
        Self { re, im: 0.0 }
    }

    /// The point of the unit circle at an angle of at most π, by Taylor's series.
    pub fn at_angle(angle: f64) -> Self {
        let (mut sum, mut order) = (Self::default(), 32.0);
        while order > 0.0 {
            sum = Self { re: 1.0 - sum.im * angle / order, im: sum.re * angle / order };
            order -= 1.0;
        }
        sum
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }

    #[inline]
    pub fn times(self, other: Self) -> Self {
        Self { re: self.re * other.re - self.im * other.im, im: self.re * other.im + self.im * other.re }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { re: self.re * factor, im: self.im * factor }
    }

    pub fn inverse(self) -> Self {
        Self { re: self.re, im: -self.im }.scaled(1.0 / (self.re * self.re + self.im * self.im))
    }
}
