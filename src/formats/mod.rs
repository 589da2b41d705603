//! The boards and replays that players exchange.
