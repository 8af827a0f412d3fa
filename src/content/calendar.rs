//! The calendar, which gives the daily map its number.

/// The days in a month from 1 to 12, and none in any other.
pub fn days_in_month(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

/// The year, month and day in UTC, so that everyone has the same daily map.
pub fn date(unix_millis: u64) -> [u64; 3] {
    let (mut year, mut month, mut day) = (1970, 1, unix_millis / 86_400_000);
    while day >= days_in_month(year, month) {
        (year, month, day) = (year + month / 12, month % 12 + 1, day - days_in_month(year, month));
    }
    [year, month, day + 1]
}
