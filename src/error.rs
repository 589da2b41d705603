//! What every error of this crate offers beyond its English message.

/// An error that a caller can recognise and put into another language.
pub trait Coded: std::error::Error {
    /// A name for the cause, such as `"too-many-mines"`. It never changes between releases.
    fn code(&self) -> &'static str;

    /// The numbers that the message mentions, by name.
    fn details(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }
}
