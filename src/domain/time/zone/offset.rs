use jiff::tz::Offset;

const UTC_NAMES: [&str; 8] = ["utc", "gmt", "gmt0", "uct", "z", "zulu", "universal", "greenwich"];

/// Reads `UTC`, `UTC+2`, `gmt -3` or `+05:30`, within the range that the world's clocks use.
pub fn parse(text: &str) -> Option<Offset> {
    let text = text.to_lowercase().replace(char::is_whitespace, "").replace(['\u{2212}', '\u{2013}'], "-");
    if UTC_NAMES.contains(&text.strip_prefix("etc/").unwrap_or(&text)) {
        return Some(Offset::UTC);
    }
    let (prefix, amount) = text.split_once(['+', '-'])?;
    let sign = if text.contains('+') { 1 } else { -1 };
    let east = match prefix {
        "" | "utc" | "gmt" => sign * minutes(amount)?,
        // In `Etc/GMT` names the sign is reversed: plus is west.
        "etc/gmt" => -sign * minutes(amount)?,
        _ => return None,
    };
    Offset::from_seconds(east * 60).ok().filter(|_| (-12 * 60..=14 * 60).contains(&east))
}

/// `UTC` or `UTC+02:00`.
pub fn name(offset: Offset) -> String {
    let minutes = offset.seconds().abs() / 60;
    let sign = if offset.is_negative() { '-' } else { '+' };
    if minutes == 0 { "UTC".to_owned() } else { format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60) }
}

fn minutes(amount: &str) -> Option<i32> {
    let (hours, minutes) = match amount.split_once([':', '.']) {
        Some(parts) => parts,
        None if amount.len() > 2 => amount.split_at_checked(amount.len() - 2)?,
        None => (amount, "00"),
    };
    // Only quarters, so that a decimal such as `5.50` is not taken for fifty minutes.
    let is_well_formed = hours.len() <= 2
        && hours.bytes().all(|byte| byte.is_ascii_digit())
        && matches!(minutes, "00" | "15" | "30" | "45");
    if is_well_formed { Some(hours.parse::<i32>().ok()? * 60 + minutes.parse::<i32>().ok()?) } else { None }
}
