//! Dates, which `logging` and `time` ask for. The time zone is always UTC.

use js_sys::Date;

const DAY_MS: f64 = 86_400_000.0;

/// Returns the fields of C's `struct tm` for a time in seconds, up to its offset from UTC.
pub fn fields_of(seconds: i64) -> [u32; 10] {
    let date = Date::new(&(1000.0 * seconds as f64).into());
    let year = date.get_utc_full_year();
    let day_of_year = (date.get_time() - Date::utc(year.into(), 0.0)) / DAY_MS;
    [
        date.get_utc_seconds(),
        date.get_utc_minutes(),
        date.get_utc_hours(),
        date.get_utc_date(),
        date.get_utc_month(),
        year.wrapping_sub(1900),
        date.get_utc_day(),
        day_of_year as u32,
        0,
        0,
    ]
}

/// Returns the time in seconds for the first six fields of a `struct tm`.
pub fn seconds_of(fields: &[u32]) -> i64 {
    let [second, minute, hour, day, month, year] =
        std::array::from_fn(|place| f64::from(fields[place] as i32));
    let days = Date::utc(1900.0 + year, month) / DAY_MS + day - 1.0;
    (((days * 24.0 + hour) * 60.0 + minute) * 60.0 + second) as i64
}
