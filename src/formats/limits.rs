//! The most that is read or written.

/// The largest file that is read, in bytes.
pub const MAX_FILE_SIZE: usize = 32 << 20;

/// The most mouse events that a replay may hold, read or written.
pub const MAX_EVENTS: usize = 1_000_000;

/// The latest start of a game that is read, in milliseconds since 1970: the last that JavaScript's `Date` holds.
pub const MAX_DATE_MS: u64 = 8_640_000_000_000_000;
