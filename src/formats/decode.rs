//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// Where a file probably comes from. Older programs write text in the code page of the player's PC, with no label,
/// and a few letters are often too few to tell which that was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Country([u8; 2]);

impl Country {
    /// From the two letters of its internet domain, such as `"cn"` or `"ru"`, in either case.
    pub fn new(code: &str) -> Option<Self> {
        let letters: [u8; 2] = code.to_ascii_lowercase().into_bytes().try_into().ok()?;
        letters.iter().all(u8::is_ascii_lowercase).then_some(Self(letters))
    }
}

/// Goes by a byte order mark, or else by the likeliest encoding.
pub fn decode(bytes: &[u8], country: Option<Country>) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(country.as_ref().map(|country| &country.0[..]), Utf8Detection::Allow).decode(bytes).0
}
