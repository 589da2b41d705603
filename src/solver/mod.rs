//! What follows from a position.
