//! The mouse's buttons, for formats that record their states or one button a move.

use crate::game::{Mouse, MouseEvent};

#[derive(Clone, Copy)]
pub enum Button {
    Left,
    Right,
    Middle,
}

impl Button {
    pub fn press(self) -> MouseEvent {
        match self {
            Self::Left => MouseEvent::LeftDown,
            Self::Right => MouseEvent::RightDown,
            Self::Middle => MouseEvent::MiddleDown,
        }
    }

    pub fn release(self) -> MouseEvent {
        match self {
            Self::Left => MouseEvent::LeftUp,
            Self::Right => MouseEvent::RightUp,
            Self::Middle => MouseEvent::MiddleUp,
        }
    }

    pub fn is_down(self, mouse: &Mouse) -> bool {
        let [left, right, middle] = mouse.buttons();
        match self {
            Self::Left => left,
            Self::Right => right,
            Self::Middle => middle,
        }
    }

    /// A release if the button is down, and otherwise a press.
    pub fn toggle(self, mouse: &Mouse) -> MouseEvent {
        if self.is_down(mouse) { self.release() } else { self.press() }
    }
}
