//! When a game began, in the forms that files give it.

use super::text;
use std::fmt;
use time::format_description::well_known::Rfc3339;
use time::{Date, Month, OffsetDateTime, PrimitiveDateTime};

/// When a game was played, as nearly as its file says. It prints as ISO 8601, such as `2021-05-22T16:39:05.000`, with a
/// `Z` on the end unless that is the time on the player's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedAt {
    moment: PrimitiveDateTime,
    is_utc: bool,
}

impl PlayedAt {
    /// From milliseconds since 1970. Files hold 0 where they have no date.
    pub(super) fn utc(ms: u64) -> Option<Self> {
        let moment = OffsetDateTime::from_unix_timestamp_nanos(i128::from(ms) * 1_000_000).ok()?;
        (ms > 0)
            .then_some(Self { moment: PrimitiveDateTime::new(moment.date(), moment.time()), is_utc: true })
    }

    /// `None` unless there is such a moment, in 1970 or later.
    pub(super) fn local([year, month, day, hour, minute, second]: [usize; 6]) -> Option<Self> {
        let byte = |number| u8::try_from(number).ok();
        let year = i32::try_from(year).ok().filter(|&year| year >= 1970)?;
        let date = Date::from_calendar_date(year, Month::try_from(byte(month)?).ok()?, byte(day)?).ok()?;
        Some(Self { moment: date.with_hms(byte(hour)?, byte(minute)?, byte(second)?).ok()?, is_utc: false })
    }

    /// From RFC 3339, `2021-10-16 16:06:24`, Arbiter's `22.5.2021.16:39:05:9912`, or seconds since 1970. Any other form
    /// does not say which number is the day.
    pub(super) fn read(stamp: &[u8]) -> Option<Self> {
        if let Some(ms) = read(stamp) {
            return Self::utc(ms);
        }
        let numbers: Option<Vec<_>> =
            stamp.split(|byte| b"-.:/T ".contains(byte)).map(text::number).collect();
        match numbers?[..] {
            [seconds] if stamp.len() == 10 => Self::utc(seconds as u64 * 1000),
            [year, month, day, hour, minute, second, ..] if year > 31 => {
                Self::local([year, month, day, hour, minute, second])
            }
            [day, month, year, hour, minute, second, ..] if stamp[..3].contains(&b'.') => {
                Self::local([year, month, day, hour, minute, second])
            }
            _ => None,
        }
    }
}

impl fmt::Display for PlayedAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hour, minute, second, ms) = self.moment.as_hms_milli();
        let zone = if self.is_utc { "Z" } else { "" };
        write!(f, "{}T{hour:02}:{minute:02}:{second:02}.{ms:03}{zone}", self.moment.date())
    }
}

/// Milliseconds since 1970 as RFC 3339, in UTC and without the fraction of a second. `None` after the year 9999.
pub fn write(ms: u64) -> Option<String> {
    OffsetDateTime::from_unix_timestamp((ms / 1000).try_into().ok()?).ok()?.format(&Rfc3339).ok()
}

/// `None` for any form but RFC 3339, since no other says its time zone.
pub fn read(stamp: &[u8]) -> Option<u64> {
    let moment = OffsetDateTime::parse(str::from_utf8(stamp).ok()?, &Rfc3339).ok()?;
    (moment.unix_timestamp_nanos() / 1_000_000).try_into().ok()
}
