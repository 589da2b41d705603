//! Milliseconds since 1970 as ISO 8601 in UTC, such as `1999-12-31T23:59:59Z`.
//!
//! The sums count years from March, which puts the leap day last. Such years repeat every era of 400.

use super::text;

const DAYS_IN_ERA: u64 = 146_097;
/// From 1 March of the year 0.
const DAYS_TO_1970: u64 = 719_468;
const SECONDS_IN_DAY: u64 = 86_400;

/// Year, month, day, hour, minute and second.
type Parts = [u64; 6];

/// It drops the fraction of a second.
pub fn write(ms: u64) -> String {
    let [year, month, day, hour, minute, second] = parts_of(ms / 1000);
    format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z")
}

/// `None` for any other form, since without its `Z` a time may be in any zone.
pub fn read(mut stamp: &[u8]) -> Option<u64> {
    let mut parts = [0; 6];
    for (part, ending) in parts.iter_mut().zip(b"--T::Z") {
        *part = text::leading_number(&mut stamp)? as u64;
        stamp = stamp.strip_prefix(&[*ending])?;
    }
    // A date that does not exist, such as 30 February, comes back as another.
    seconds_of(parts).filter(|&seconds| stamp.is_empty() && parts_of(seconds) == parts)?.checked_mul(1000)
}

fn parts_of(seconds: u64) -> Parts {
    let days = seconds / SECONDS_IN_DAY + DAYS_TO_1970;
    let of_era = days % DAYS_IN_ERA;
    let years = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - days_in_years(years);
    let months = (5 * of_year + 2) / 153;
    let (year, month) = (days / DAYS_IN_ERA * 400 + years + months / 10, (months + 2) % 12 + 1);
    [year, month, of_year - days_in_months(months) + 1, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60]
}

fn seconds_of([year, month, day, hour, minute, second]: Parts) -> Option<u64> {
    let years = year.checked_sub(u64::from(month <= 2))?;
    let days =
        years / 400 * DAYS_IN_ERA + days_in_years(years % 400) + days_in_months((month + 9) % 12) + day;
    Some(days.checked_sub(DAYS_TO_1970 + 1)? * SECONDS_IN_DAY + hour * 3600 + minute * 60 + second)
}

/// In the first so many years of an era.
fn days_in_years(years: u64) -> u64 {
    365 * years + years / 4 - years / 100
}

/// In the first so many months from March.
fn days_in_months(months: u64) -> u64 {
    (153 * months + 2) / 5
}
