"""A player keeps their seat across tabs, devices and rematches."""

from playwright.sync_api import expect

from croupier.v1.session_pb2 import SESSION_STATUS_LOBBY

TAKE = ["[data-pick=white]", "[data-pick=blue]", "[data-pick=green]", "[data-move]"]
RESERVE = ['[data-pick="deck 1"]', "[data-move]"]


def move(player, controls):
    player.sees(".bar.mine")
    for control in controls:
        player.hands("tap", control)


def two_players(host, visit, **fields):
    north = visit(host.http)
    link = north.create("splendor", ["me", "friend"], fields=fields)
    south = visit(link)
    south.join("south")
    north.sees(".bar.mine")
    return north, south, link


def id_of(link):
    return link.rpartition("/")[2]


def open_links(player):
    player.hands("tap", "[data-seating] summary")


def test_ten_tabs_play_at_once(host, client, visit):
    player, tabs = visit("about:blank"), []
    for _ in range(10):
        session = client.create_session("splendor", 2).id
        seat, rival = client.join(session, name="north"), client.join(session, name="south")
        tabs.append((player.open_tab(f"{host.http}/#/session/{session}?seat={seat.token}"), rival))
        player.sees(".bar.mine")
    for player.page, _ in tabs:
        move(player, TAKE)
        player.reads(".status", "Waiting for south")
    for _, rival in tabs:
        rival.play("take RR")
    for player.page, _ in tabs:
        expect(player.page).to_have_title("● Your turn · Splendor · Croupier")
        assert player.hands("logLines")[-2:] == [
            "north took 1 diamond, 1 sapphire, 1 emerald",
            "south took 2 rubies",
        ]


def test_a_rematch_is_shown_to_the_rival_and_its_clock_waits_for_both(host, client, visit):
    north, south, link = two_players(host, visit, clock="0")
    north.act("resign", "really-resign", "rematch")
    north.reads("[data-lobby] .seats li", "not here yet")
    rematch = north.page.url
    assert client.get_session(id_of(rematch)).status == SESSION_STATUS_LOBBY

    south.reads("[data-rematch]", "A rematch is waiting")
    south.act("rematch")
    move(south, TAKE)
    north.sees(".bar.mine")

    # The host reissues its token. Opening the old game must not copy the old token over the new.
    token = client.reissue_token(id_of(rematch), north.tokens()["owner"], 1)
    north.reads(".problem", "no longer holds your seat")
    north.page.goto(f"{rematch}?seat={token}")
    north.sees(".bar.mine")
    north.open_tab(link)
    north.act("rematch")
    move(north, RESERVE)
    south.reads(".last-moves", "north reserved a level 1 card from its deck")
    assert north.tokens()["seat"] == token


def test_a_rematchs_link_seats_a_player_who_had_closed_the_game(host, visit):
    north, south, _ = two_players(host, visit, clock="0")
    south.page.close()
    north.act("resign", "really-resign", "rematch")
    north.sees("[data-lobby]")
    south.open_tab(north.page.url)
    south.act("ready")
    move(south, TAKE)
    north.sees(".bar.mine")


def test_a_rematch_with_no_clock_waits_for_the_rival_who_can_decline(host, client, visit):
    north, south, _ = two_players(host, visit)
    north.act("resign", "really-resign", "rematch")
    north.reads("[data-lobby] .seats li", "not here yet")
    south.act("decline-rematch")
    expect(south.page.locator("[data-action=decline-rematch]")).to_have_count(0)
    south.reads("[data-rematch]", "but a player has left it")
    rematch = client.get_session(id_of(north.page.url))
    assert rematch.status == SESSION_STATUS_LOBBY
    assert [seat.name for seat in rematch.seats if seat.taken] == ["north"]


def test_a_host_gives_a_lost_seat_back_and_later_to_a_bot(host, visit):
    north, lost, link = two_players(host, visit)
    move(north, TAKE)
    open_links(north)
    north.act("reissue", "really-reissue")
    seat_link = north.page.input_value("[name=seat-link]")
    lost.reads(".problem", "no longer holds your seat")

    found = visit(seat_link)
    move(found, RESERVE)
    assert found.page.url == link
    north.reads(".log", "south got a new link from the host")

    # A host who opens another seat's link by mistake must keep their own seat.
    own = north.tokens()
    north.open_tab(seat_link)
    north.reads(".problem", "This browser already plays as north")
    assert north.tokens() == own

    move(north, RESERVE)
    open_links(north)
    north.act("replace", "really-replace")
    north.sees(".bar.mine [data-move-count='4']")
    north.page.reload()
    north.reads(".log", "Bot 2 sat down")
    lines = north.hands("logLines")
    assert lines[7].startswith("north reserved a level 1 ")
    assert lines[:7] + lines[8:11] == [
        "north sat down",
        "south sat down",
        "The game began",
        "north took 1 diamond, 1 sapphire, 1 emerald",
        "south got a new link from the host",
        "south reserved a level 1 card from its deck",
        "south took 1 gold",
        "north took 1 gold",
        "south was replaced",
        "Bot 2 sat down",
    ]


def test_a_player_moves_to_another_device_and_finds_private_games(host, visit):
    north, south, link = two_players(host, visit, private=True)
    open_links(north)
    phone = visit(north.page.input_value("[name=own-link]"))
    phone.sees(".bar.mine")
    assert phone.tokens() == north.tokens()

    south.page.goto(host.http)
    south.reads("[data-my-games] li", "Waiting for north")
    assert south.page.locator(f'[data-tables] [href$="{id_of(link)}"]').count() == 0
    move(phone, TAKE)
    south.reads("[data-my-games] li", "Your turn")
    south.hands("tap", "[data-my-games] a")
    south.sees(".bar.mine")


def test_a_second_tab_takes_up_the_seat_of_the_first(host, client, visit):
    session = client.create_session("splendor", 3, start="when_full").id
    player = visit(link := f"{host.http}/#/session/{session}")
    first = player.page
    player.sees("[data-action=join]")
    player.open_tab(link)
    player.join("north")
    expect(first.locator(".seats li").first).to_contain_text("You")
    expect(first.locator("[data-action=join]")).to_have_count(0)


def test_seating_a_bot_does_not_evict_one_who_has_just_sat_down(host, client, visit):
    north = visit(host.http)
    session = id_of(north.create("splendor", ["me", "friend", "friend"]))

    def come_first(route):
        client.join(session, seat=1, name="south")
        route.continue_()

    north.page.route("**/FreeSeat", come_first)
    north.act("seat-bot", within="[data-seat='1']")
    north.reads(".problem", "south has just taken that seat")
    north.was_refused("FreeSeat")
    assert client.get_session(session).seats[1].name == "south"


def test_players_agree_on_a_pause_and_on_a_takeback(host, visit):
    north, south, _ = two_players(host, visit, clock="3")
    move(north, TAKE)
    south.sees(".bar.mine")
    south.act("pause")
    north.reads("[data-offer]", "south asks for a pause")
    north.act("agree")
    south.reads(".status", "Paused")
    assert south.page.locator(".clock.running").count() == 0
    south.act("resume")
    north.act("agree")
    south.sees(".bar.mine")

    north.act("take-back", "really-take-back")
    south.act("decline")
    north.reads(".log", "south ended the request")
    north.act("take-back", "really-take-back")
    south.act("agree")
    north.sees(".bar.mine [data-move-count='0']")
    north.reads(".log del", "north took 1 diamond")
    move(north, RESERVE)
    south.sees(".bar.mine")


def test_after_the_host_closes_a_rematch_both_players_are_seated_in_the_next(host, client, visit):
    north, south, link = two_players(host, visit)
    north.act("resign", "really-resign", "rematch")
    south.reads("[data-rematch]", "A rematch is waiting")
    north.act("close-table", "really-close-table")
    south.reads("[data-rematch]", "The host closed the rematch's table.")
    south.act("rematch")
    south.reads("[data-lobby] .seats li", "You")
    north.page.goto(link)
    north.reads("[data-action=rematch]", "Join it")
    north.act("rematch")
    move(south, TAKE)
    north.sees(".bar.mine")
    assert [seat.name for seat in client.get_session(id_of(north.page.url)).seats] == [
        "south",
        "north",
    ]
    for player in (north, south):
        player.errors = [error for error in player.errors if "status of 404" not in error]


def test_a_hosts_link_that_was_cut_short_does_not_spoil_the_whole_one(host, visit):
    north = visit(host.http)
    north.create("splendor", ["me", "friend"])
    open_links(north)
    link = north.page.input_value("[name=own-link]")
    phone = visit(link[:-5])
    phone.reads(".problem", "This link is cut short")
    phone.was_refused("GetSession")
    phone.open_tab(link)
    phone.sees("[data-action=start]")
    phone.open_tab(link[:-5])
    phone.reads(".problem", "This link is cut short")
    phone.was_refused("GetSession")
    phone.act("start")
    north.sees(".bar.mine")
    assert phone.tokens() == north.tokens()


KEEP = """(seats) => seats.forEach(([id, seat], since) =>
  (localStorage[`croupier.session.${id}`] = JSON.stringify({ seat, since })))"""


def test_my_games_begin_with_all_that_wait_for_me_a_rematch_too(host, client, visit):
    def table(names):
        session = client.create_session("splendor", 2).id
        return {name: client.join(session, name=name) for name in names}

    oldest, finished = table(["me", "rival"]), table(["me", "rival"])
    tables = [oldest, finished, *(table(["rival", "me"]) for _ in range(11))]
    finished["me"].resign()
    rematch = finished["rival"].rematch()
    player = visit(host.http)
    player.page.evaluate(KEEP, [[it["me"].session_id, it["me"].token] for it in tables])
    player.page.reload()
    rows = player.page.locator("[data-my-games] li")
    expect(rows.locator(".open")).to_have_text(["A rematch waits for you", "Your turn"])
    first = [id_of(rows.nth(row).locator("a").get_attribute("href")) for row in (0, 1)]
    assert first == [rematch.id, oldest["me"].session_id]
    player.act("older", within="[data-my-games]")
    expect(rows).to_have_count(4)
    expect(rows.last).to_contain_text("Your rank: 2")


def test_a_guest_whose_seat_is_freed_in_the_lobby_is_told_but_not_one_who_leaves(host, visit):
    north = visit(host.http)
    south = visit(north.create("splendor", ["me", "friend", "friend"]))
    south.join("south")
    south.act("leave", "really-leave")
    expect(north.page.locator(".seats li", has_text="Open seat")).to_have_count(2)
    south.sees("[data-action=join]")
    expect(south.page.locator(".problem")).to_have_count(0)
    south.join("south")
    south.sees("[data-action=leave]")
    north.act("free", "really-free")
    south.reads("[data-lobby] .problem", "The host has freed your seat")
    south.join("south")
    expect(south.page.locator(".problem")).to_have_count(0)
