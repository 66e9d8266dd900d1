from croupier._sessions.cache import SessionCache
from croupier._store.rows import Entry
from tests.service.unstored import first_entry, session_of

COST = {"white": 1, "blue": 1, "green": 0, "red": 0, "black": 0}


def session(number, deck=None):
    cards = [
        {"level": 1 + n % 3, "bonus": "red", "points": 1, "name": f"{deck} {n}", **COST}
        for n in range(90)
    ]
    options = {} if deck is None else {"cards": cards}
    return session_of(first_entry([None, None], options=options), str(number))


def test_sessions_with_the_same_cards_share_them_and_the_cache_counts_them_once():
    plain, one, two, other = session(0), session(1, "deck"), session(2, "deck"), session(3, "other")
    assert one.shared_bytes == two.shared_bytes != other.shared_bytes
    assert one.own_bytes == plain.own_bytes
    cache = SessionCache(100, 10**9)
    for each in (one, two):
        cache.keep(each)
    assert cache.bytes == 2 * one.own_bytes + one.shared_bytes[1]
    cache.keep(later := one.after([Entry(2, 0, "move", 0, "take WUG")]))
    assert cache.keep(one) is later
    for each in (one, two):
        cache.forget(each.id)
    assert cache.bytes == 0


def test_the_cache_drops_what_was_used_longest_ago_to_stay_within_its_bytes():
    sessions = [session(number, f"deck {number}") for number in range(10)]
    size = sessions[0].own_bytes + sessions[0].shared_bytes[1]
    cache = SessionCache(100, int(3.5 * size))
    for each in sessions:
        cache.keep(each)
        cache.keep(sessions[0])
    assert [each.id for each in sessions if cache.get(each.id)] == ["0", "8", "9"]


def test_a_large_deal_counts_toward_its_session():
    decks = [list(range(1, 41)), list(range(41, 71)), list(range(71, 91))]
    dealt = session_of(first_entry([None, None], deal={"decks": decks, "nobles": [1, 2, 3]}))
    assert dealt.own_bytes > session(0).own_bytes + 90 * 8
