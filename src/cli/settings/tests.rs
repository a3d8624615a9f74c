use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn settings(file: &str, environment: &[(&str, &str)]) -> Settings {
    let variable =
        |name: &str| environment.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string());
    Settings::from(env_file::parse(file.as_bytes(), &variable).unwrap(), variable).unwrap()
}

fn telegram_token(settings: &Settings) -> String {
    settings.telegram().unwrap().unwrap().token.expose().to_owned()
}

#[test]
fn the_environment_comes_first_and_an_empty_value_is_unset() {
    let file = "TELEGRAM_TOKEN=1:file\nTELEGRAM_TOKEN=\nDISCORD_TOKEN=\"\"";
    assert_eq!(telegram_token(&settings(file, &[("TELEGRAM_TOKEN", "")])), "1:file");
    assert_eq!(telegram_token(&settings(file, &[("TELOXIDE_TOKEN", "\"2:env\"\r")])), "2:env");
    assert!(settings(file, &[]).discord().unwrap().is_none());
}

#[test]
fn swapped_tokens_are_told_where_to_go_and_not_repeated() {
    let swapped = settings("TELEGRAM_TOKEN=MTIz.abc.secret\nDISCORD_TOKEN=123:secret", &[]);
    let errors = [swapped.telegram().unwrap_err().to_string(), swapped.discord().unwrap_err().to_string()];
    assert!(errors[0].starts_with("TELEGRAM_TOKEN (.env, line 1) looks like a Discord token. Put it in DISCORD_TOKEN"));
    assert!(
        errors[1].starts_with("DISCORD_TOKEN (.env, line 2) looks like a Telegram token. Put it in TELEGRAM_TOKEN")
    );
    assert!(!errors.concat().contains("secret"));
}

#[test]
fn a_name_that_is_nearly_right_is_pointed_out() {
    let near = settings("TELEGRAM_BOT_TOKEN=1:a\nDISCORD_TOKN=b\nEDITOR=vi", &[]);
    assert_eq!(near.doubts.len(), 2);
    assert!(
        near.how_to_get_a_token().contains("line 1: TELEGRAM_BOT_TOKEN is not a setting; did you mean TELEGRAM_TOKEN?")
    );
}

#[test]
fn a_database_is_a_url_or_a_path_and_always_a_file() {
    let database = |value| settings("", &[("DATABASE_URL", value)]).database();
    for (value, path) in
        [("", "lewthwaite.db"), ("a b.db", "a b.db"), ("sqlite:a.db?mode=rwc", "a.db"), ("sqlite:///x/a.db", "/x/a.db")]
    {
        assert_eq!(database(value).unwrap(), Path::new(path));
    }
    for value in ["sqlite::memory:", "sqlite://", "postgres://ann:secret@host/db"] {
        assert!(!database(value).unwrap_err().to_string().contains("secret"));
    }
}

#[test]
fn a_bad_origin_is_an_error_and_never_the_real_host() {
    for origin in ["127.0.0.1:8081", "localhost:8081", "http://127.0.0.1/api", "ftp://host"] {
        let error = settings("DISCORD_TOKEN=a", &[("DISCORD_API_URL", origin)]).discord().unwrap_err();
        assert!(error.to_string().starts_with("DISCORD_API_URL must be a bare origin"), "{origin}");
    }
}

#[test]
fn a_webhook_needs_an_address_and_a_secret() {
    let error = |more: &str| {
        settings(&format!("TELEGRAM_WEBHOOK_URL=https://a.example/t\n{more}"), &[]).webhook().unwrap_err().to_string()
    };
    assert!(error("TELEGRAM_WEBHOOK_SECRET=a").contains("needs HTTP_ADDR"));
    assert!(error("HTTP_ADDR=127.0.0.1:1").contains("needs TELEGRAM_WEBHOOK_SECRET"));
    assert!(error("HTTP_ADDR=127.0.0.1:1\nTELEGRAM_WEBHOOK_SECRET=a b").contains("(.env, line 3) must be"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_error_repeats_a_value(value in "(bot|Bot |sqlite:|http://|12:|')?.{0,6}SECRET.{0,6}") {
        let all = Settings::from(Vec::new(), |_| Some(value.clone())).unwrap();
        let errors = [all.telegram().err(), all.discord().err(), all.webhook().err(), all.database().err()];
        prop_assert!(errors.iter().flatten().all(|error| !error.to_string().replace("_SECRET", "").contains("SECRET")));
    }
}
