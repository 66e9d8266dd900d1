use croupier_rules::Seat;
use croupier_wire::pb::{self, CreateSessionRequest, Manner, StartMode};
use serde_json::Value;

use super::test_session::*;
use crate::fields::duration;
use crate::{
    Credentials, OwnerClaim, Refusal, SiteKey, Step, TokenHash, check_owner_in_opening, create,
};

fn site_key(site: &str) -> SiteKey {
    SiteKey { key: format!("key of {site}"), site: site.into(), is_admin: false }
}

fn created(
    key: Option<SiteKey>,
    edit: impl FnOnce(&mut CreateSessionRequest),
) -> Result<Step, Refusal> {
    let mut request =
        CreateSessionRequest { game: SPLENDOR.into(), players: 2, ..Default::default() };
    edit(&mut request);
    let credentials = Credentials { site_key: key, request: None, new_token: "owner".into() };
    create(&request, "", &credentials, 1000, 5)
}

fn per_move_clock(ms: i64) -> Option<pb::Clock> {
    Some(pb::Clock { limit: Some(pb::clock::Limit::PerMove(duration(ms))), ..Default::default() })
}

#[test]
fn a_game_with_a_clock_or_a_reserved_seat_waits_for_its_players() {
    let start = |step: Result<Step, Refusal>| step.unwrap().session.stable_info().start();
    assert_eq!(start(created(None, |_| ())), StartMode::AtOnce);
    assert_eq!(start(created(None, |new| new.clock = per_move_clock(100))), StartMode::WhenFull);
    let reserve = |new: &mut CreateSessionRequest| new.reserved_for = [(1, "ann".into())].into();
    assert_eq!(start(created(Some(site_key("a")), reserve)), StartMode::WhenFull);
}

#[test]
fn a_clocks_limit_is_from_100_ms_to_30_days() {
    let month_ms = 30 * 24 * 3600 * 1000;
    for (ms, is_taken) in [(99, false), (100, true), (month_ms, true), (month_ms + 1, false)] {
        let refusal = created(None, |new| new.clock = per_move_clock(ms)).err();
        let code = refusal.as_ref().map(|refusal| refusal.cause.code());
        assert_eq!(code, (!is_taken).then_some("time_out_of_range"), "{ms} ms");
    }
}

#[test]
fn the_right_to_resume_is_the_right_to_pause() {
    let allowed = [Manner::TakeBack, Manner::Resume, Manner::Pause].map(i32::from);
    let step = created(None, |new| new.players_may = allowed.into()).unwrap();
    let shown: Vec<_> = step.session.stable_info().players_may().collect();
    assert_eq!(shown, [Manner::Pause, Manner::TakeBack]);
}

#[test]
fn players_ids_take_a_site_key_and_the_log_holds_no_token() {
    let seat_ann = |new: &mut CreateSessionRequest| new.player_ids = [(1, "ann".into())].into();
    assert_eq!(created(None, seat_ann).err().unwrap().reason, "KEY_MISSING");
    let Step { entry, session } = created(Some(site_key("a")), seat_ann).unwrap();
    let (seat, salt) = session.player("ann").unwrap();
    let token = site_key("a").seat_token(salt);
    assert_eq!((seat, session.seat_of(&TokenHash::new(&token)).unwrap()), (Seat(1), Seat(1)));
    assert!(!entry.detail.contains(&token) && !entry.detail.contains("key of a"));
}

#[test]
fn a_site_is_the_owner_only_of_sessions_to_which_it_gave_ids_or_labels() {
    for is_labelled in [false, true] {
        let labels = is_labelled.then(|| ("round".into(), "1".into())).into_iter().collect();
        let Step { entry, session } =
            created(Some(site_key("a")), |new| new.labels = labels).unwrap();
        for (token, site, passes) in
            [("owner", "b", true), ("", "a", is_labelled), ("", "b", false)]
        {
            let claim = OwnerClaim::new(token, Some(&site_key(site)));
            assert_eq!(session.check_owner(&claim).is_ok(), passes);
            assert_eq!(check_owner_in_opening(&claim, &entry.detail).is_ok(), passes);
        }
    }
}

#[test]
fn a_rematch_rotates_the_seats_awaits_the_players_and_is_one_request_whoever_asks() {
    let mut game = TestSession::new(SPLENDOR, 3, Value::Null);
    let ask =
        |game: &TestSession, token| game.session.rematch(&OwnerClaim { token, site_key: None }, 9);
    assert_eq!(ask(&game, token(0)).err().unwrap().cause.code(), "rematch_too_soon");
    game.free(2, "random").unwrap();
    game.propose(None, Manner::Abort, None).unwrap();
    assert_eq!(ask(&game, token(2)).err().unwrap().reason, "TOKEN_WRONG");

    let [first, second] = [0, 1].map(|seat| ask(&game, token(seat)).unwrap());
    assert!(first.entry.request.is_some() && first.entry.request == second.entry.request);
    let info = first.session.stable_info();
    let seats: Vec<_> = info.seats.iter().map(|seat| (&*seat.bot, seat.awaited)).collect();
    assert_eq!(seats, [("random", false), ("", true), ("", true)]);
    assert_eq!(first.session.seat_of(&token(0)).unwrap(), Seat(1));
    assert_eq!(info.status(), pb::SessionStatus::Lobby);
    assert_ne!(info.seed_commitment, game.info().seed_commitment);
}

/// The expected values come from Python's `hmac` module. Stored sessions depend on them.
#[test]
fn tokens_and_digests_are_hmac_sha256() {
    assert_eq!(site_key("a").seat_token("salt"), "c174db92d8d17a05d201a820f93c0d381c913ab3");
    let credentials = Credentials::new(None, Some(b"request"), b"secret");
    assert_eq!(credentials.new_token, "80d92012ef81234dd99c7a95afca5f88fb20e176");
    assert_eq!(hex::encode(credentials.request.unwrap()), "09a083a5fecedd991342e7dd18924fd8");
}
