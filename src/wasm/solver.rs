//! Dealing, odds and the best move.
