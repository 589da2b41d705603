//! Milliseconds since 1970 as RFC 3339, such as `1999-12-31T23:59:59Z`.

use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

/// In UTC, without the fraction of a second. `None` after the year 9999.
pub fn write(ms: u64) -> Option<String> {
    OffsetDateTime::from_unix_timestamp((ms / 1000).try_into().ok()?).ok()?.format(&Rfc3339).ok()
}

/// `None` for any other form, which does not say its time zone.
pub fn read(stamp: &[u8]) -> Option<u64> {
    let moment = OffsetDateTime::parse(str::from_utf8(stamp).ok()?, &Rfc3339).ok()?;
    (moment.unix_timestamp_nanos() / 1_000_000).try_into().ok()
}
