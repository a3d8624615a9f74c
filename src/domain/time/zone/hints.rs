//! What people may mean by words that are not safe to take as a zone.

/// Offered before anything has been typed.
pub const POPULAR: [&str; 25] = [
    "UTC",
    "Europe/London",
    "Europe/Madrid",
    "Europe/Paris",
    "Europe/Berlin",
    "Europe/Kyiv",
    "Europe/Istanbul",
    "Europe/Moscow",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Bogota",
    "America/Sao_Paulo",
    "America/Argentina/Buenos_Aires",
    "Africa/Lagos",
    "Africa/Johannesburg",
    "Asia/Dubai",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Shanghai",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
];

/// Words in the form of `catalogue::key`, then their zones, the likeliest first.
const HINTS: &[(&str, &str)] = &[
    // Abbreviations are shared between countries, or name only half of the year.
    ("est edt et eastern", "America/New_York America/Toronto America/Panama"),
    ("cst", "America/Chicago America/Mexico_City Asia/Shanghai America/Havana"),
    ("cdt ct central", "America/Chicago America/Winnipeg"),
    ("mst mdt mt mountain", "America/Denver America/Phoenix America/Edmonton"),
    ("pst", "America/Los_Angeles America/Vancouver Asia/Manila"),
    ("pdt pt pacific", "America/Los_Angeles America/Vancouver"),
    ("ast", "America/Halifax America/Puerto_Rico Asia/Riyadh"),
    ("ist", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
    ("bst", "Europe/London Asia/Dhaka"),
    ("cest", "Europe/Madrid Europe/Paris Europe/Berlin Europe/Rome"),
    ("eest", "Europe/Athens Europe/Helsinki Europe/Kyiv"),
    ("aest aedt", "Australia/Sydney Australia/Brisbane"),
    // Places that share their name with a zone elsewhere.
    ("cordoba", "America/Argentina/Cordoba Europe/Madrid"),
    ("larioja", "Europe/Madrid America/Argentina/La_Rioja"),
    ("merida", "America/Merida Europe/Madrid America/Caracas"),
    ("sanjuan", "America/Puerto_Rico America/Argentina/San_Juan"),
    ("sanjose", "America/Costa_Rica America/Los_Angeles"),
    ("victoria", "Australia/Melbourne America/Vancouver"),
    ("georgia", "Asia/Tbilisi America/New_York"),
    ("petersburg", "Europe/Moscow America/Indiana/Petersburg"),
    ("washington", "America/New_York America/Los_Angeles"),
    ("guadalajara", "America/Mexico_City Europe/Madrid"),
    // Countries, regions and cities with no zone of their own name.
    ("spain", "Europe/Madrid Atlantic/Canary"),
    ("barcelona valencia sevilla seville bilbao zaragoza malaga palma mallorca", "Europe/Madrid"),
    ("catalonia girona lleida tarragona", "Europe/Madrid"),
    ("canaries tenerife laspalmas", "Atlantic/Canary"),
    ("uk unitedkingdom england scotland wales manchester edinburgh", "Europe/London"),
    ("ireland", "Europe/Dublin"),
    ("porto", "Europe/Lisbon"),
    ("france lyon marseille", "Europe/Paris"),
    ("germany munich hamburg frankfurt", "Europe/Berlin"),
    ("italy milan naples", "Europe/Rome"),
    ("netherlands holland", "Europe/Amsterdam"),
    ("switzerland geneva", "Europe/Zurich"),
    ("ukraine", "Europe/Kyiv"),
    ("russia", "Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Asia/Vladivostok"),
    ("msk stpetersburg saintpetersburg", "Europe/Moscow"),
    ("us usa unitedstates", "America/New_York America/Chicago America/Denver America/Los_Angeles"),
    ("nyc boston miami atlanta philadelphia", "America/New_York"),
    ("texas houston dallas austin", "America/Chicago"),
    ("california sanfrancisco sandiego seattle lasvegas", "America/Los_Angeles"),
    ("canada", "America/Toronto America/Vancouver America/Edmonton America/Halifax"),
    ("mexico", "America/Mexico_City America/Tijuana America/Cancun"),
    ("colombia medellin", "America/Bogota"),
    ("venezuela", "America/Caracas"),
    ("ecuador quito", "America/Guayaquil"),
    ("peru", "America/Lima"),
    ("bolivia", "America/La_Paz"),
    ("chile", "America/Santiago"),
    ("argentina", "America/Argentina/Buenos_Aires"),
    ("uruguay", "America/Montevideo"),
    ("paraguay", "America/Asuncion"),
    ("brazil", "America/Sao_Paulo America/Manaus"),
    ("brt brasilia riodejaneiro", "America/Sao_Paulo"),
    ("nigeria", "Africa/Lagos"),
    ("southafrica capetown", "Africa/Johannesburg"),
    ("uae abudhabi", "Asia/Dubai"),
    ("pakistan", "Asia/Karachi"),
    ("india delhi newdelhi mumbai bangalore bengaluru chennai", "Asia/Kolkata"),
    ("indonesia", "Asia/Jakarta Asia/Makassar Asia/Jayapura"),
    ("vietnam hanoi", "Asia/Ho_Chi_Minh"),
    ("philippines", "Asia/Manila"),
    ("china beijing shenzhen", "Asia/Shanghai"),
    ("kst korea southkorea", "Asia/Seoul"),
    ("jst osaka kyoto", "Asia/Tokyo"),
    ("australia", "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Perth"),
    ("newzealand wellington", "Pacific/Auckland"),
];

/// Each word with its zones, which are separated by spaces.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    HINTS.iter().flat_map(|&(words, zones)| words.split(' ').map(move |word| (word, zones)))
}

/// The zones that the word may mean; none if it is not in the table.
pub fn zones_for(key: &str) -> Vec<&'static str> {
    all().filter(|&(word, _)| word == key).flat_map(|(_, zones)| zones.split(' ')).collect()
}
