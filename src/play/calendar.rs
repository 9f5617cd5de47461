//! Moments, dates, and the zones that turn one into the other.

use std::fmt;

use jiff::tz::{self, Offset, TimeZone};
use jiff::{Timestamp, civil};
use time::macros::date;
use time::{Date, Duration};

const DAY_SECONDS: i64 = 24 * 60 * 60;

/// Seconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment(pub u32);

impl Moment {
    fn timestamp(self) -> Timestamp {
        Timestamp::from_second(self.0.into()).unwrap_or_default()
    }

    fn day_at(self, offset_seconds: i32) -> Day {
        let days = (i64::from(self.0) + i64::from(offset_seconds)) / DAY_SECONDS;
        Day(u16::try_from(days).unwrap_or_default())
    }
}

/// A calendar date, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u16);

impl Day {
    /// The latest date that has begun anywhere: the one at UTC+14.
    pub fn latest_anywhere(now: Moment) -> Self {
        now.day_at(14 * 60 * 60)
    }

    /// How many days this one lies before `today`; 0 if it does not.
    pub fn age(self, today: Self) -> u16 {
        today.0.saturating_sub(self.0)
    }

    /// The day that lies this many before.
    pub fn back(self, days: u16) -> Self {
        Self(self.0.saturating_sub(days))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The seven days that end with this one, oldest first.
    pub fn week(self) -> [Self; 7] {
        [6, 5, 4, 3, 2, 1, 0].map(|days| self.back(days))
    }

    /// The Monday of this day's week. 1970 began on a Thursday.
    pub fn monday(self) -> Self {
        self.back((self.0 % 7 + 3) % 7)
    }

    /// The seven days that begin with this one.
    pub fn following_week(self) -> [Self; 7] {
        Self(self.0.saturating_add(6)).week()
    }

    /// Reads a date such as `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let since = text.trim().parse::<civil::Date>().ok()?.duration_since(civil::date(1970, 1, 1));
        u16::try_from(since.as_secs() / DAY_SECONDS).ok().map(Self)
    }

    pub fn date(self) -> Date {
        date!(1970 - 01 - 01).saturating_add(Duration::days(self.0.into()))
    }
}

/// `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

/// An IANA time zone. The database is compiled in, so every replica of a version agrees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// The zone of this name, such as `Europe/Paris`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        tz::db().get(name).ok().filter(|zone| zone.iana_name().is_some()).map(Self)
    }

    /// The zone that a person means by its name or only its city, such as `new york`.
    pub fn find(typed: &str) -> Option<Self> {
        let wanted = typed.trim().replace(' ', "_");
        Self::named(&wanted).or_else(|| {
            let is_city =
                |name: &str| name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(&wanted));
            Self::named(tz::db().available().find(|name| is_city(name.as_str()))?.as_str())
        })
    }

    /// UTC and every zone that is named after a place.
    pub fn all() -> impl Iterator<Item = Self> {
        const REGIONS: [&str; 10] = [
            "Africa",
            "America",
            "Antarctica",
            "Arctic",
            "Asia",
            "Atlantic",
            "Australia",
            "Europe",
            "Indian",
            "Pacific",
        ];
        let is_place = |name: &str| name.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region));
        let places = tz::db().available().filter(move |name| is_place(name.as_str()));
        places.filter_map(|name| Self::named(name.as_str())).chain([Self::UTC])
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The seconds by which clocks here are ahead of UTC.
    pub fn offset(&self, now: Moment) -> i32 {
        self.0.to_offset(now.timestamp()).seconds()
    }

    pub fn today(&self, now: Moment) -> Day {
        now.day_at(self.offset(now)).min(Day::latest_anywhere(now))
    }

    /// The seconds until the date changes here, on days of 23 and 25 hours too.
    pub fn seconds_to_midnight(&self, now: Moment) -> i64 {
        let as_if_utc = (i64::from(self.today(now).0) + 1) * DAY_SECONDS;
        let midnight = Timestamp::from_second(as_if_utc)
            .and_then(|civil| self.0.to_timestamp(Offset::UTC.to_datetime(civil)))
            .map_or(as_if_utc, Timestamp::as_second);
        midnight - i64::from(now.0)
    }
}

#[cfg(test)]
mod tests {
    use time::macros::datetime;

    use super::*;

    fn at(time: time::OffsetDateTime) -> Moment {
        Moment(time.unix_timestamp().try_into().unwrap())
    }

    #[test]
    fn a_day_lasts_until_the_next_local_midnight() {
        for (zone, start, date, hours) in [
            ("UTC", datetime!(2026-12-25 0:00 UTC), "2026-12-25", 24),
            ("America/New_York", datetime!(2026-03-08 0:00 -5), "2026-03-08", 23),
            ("America/New_York", datetime!(2026-11-01 0:00 -4), "2026-11-01", 25),
            // Chile moves its clocks at midnight: one day has no 0:00, another a second 23:00.
            ("America/Santiago", datetime!(2025-09-06 0:00 -4), "2025-09-06", 24),
            ("America/Santiago", datetime!(2025-09-07 1:00 -3), "2025-09-07", 23),
            ("America/Santiago", datetime!(2025-04-05 0:00 -3), "2025-04-05", 25),
        ] {
            let (zone, start) = (Zone::named(zone).unwrap(), at(start));
            let day = zone.today(start);
            assert_eq!(day.to_string(), date);
            assert_eq!(zone.seconds_to_midnight(start), i64::from(hours * 3600), "{date}");
            assert_eq!(zone.today(Moment(start.0 + hours * 3600 - 1)), day);
            assert_eq!(zone.today(Moment(start.0 + hours * 3600)), Day(day.0 + 1));
        }
    }

    #[test]
    fn a_zone_is_found_by_name_or_city_but_not_by_offset() {
        let found = |typed| Zone::find(typed).map(|zone| zone.name().to_owned());
        assert_eq!(found("europe/paris").unwrap(), "Europe/Paris");
        assert_eq!(found(" new york ").unwrap(), "America/New_York");
        for typed in ["", "+25:00", "Etc/Unknown", "Mars/Olympus", "../../etc/passwd"] {
            assert_eq!(found(typed), None, "{typed}");
        }
    }
}
