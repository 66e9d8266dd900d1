"""Tables of components in the forms that other projects and spreadsheets keep them in."""

import json
import zipfile

import pytest
from google.protobuf.json_format import MessageToDict, MessageToJson

import croupier
from tests.library.decks import NOBLES
from tests.library.tables import reference_files
from tests.library.test_components import HEADER, refusal

THREE_CARDS = [
    {"id": 1, "level": 1, "bonus": "red", "green": 2, "black": 1},
    {"id": 2, "level": 2, "bonus": "blue", "points": 2, "white": 2, "red": 4},
    {"id": 3, "level": 3, "bonus": "black", "points": 4, "blue": 2, "black": 6},
]
DEMANDS = [{"white": 2, "red": 5}, {"blue": 5, "black": 1}, {"green": 6}]
DEMANDS_CSV = "white,blue,green,red,black\n2,0,0,5,0\n0,5,0,0,1\n0,0,6,0,0\n"


def read(option, table, game="splendor", **options):
    return croupier.new_game(game, 2, **{option: table}, **options).options[option]


def three_cards(header, bonuses=("red", "blue", "black")):
    """The header names level, bonus, points, and then the colours from white to black."""
    return "{}\n1,{},0,0,0,2,0,1\n2,{},2,2,0,0,4,0\n3,{},4,0,2,0,0,6\n".format(header, *bonuses)


def points_of_nobles(game):
    return [noble.points for noble in game.catalogue().splendor.nobles]


@pytest.mark.parametrize(
    "header",
    [
        "Level,Color,PV,White,Blue,Green,Red,Black",
        "tier,gem,prestige,diamond,sapphire,emerald,ruby,onyx",
        "Card level,Gem colour,Victory Points,Diamonds,Sapphires,Emeralds,Rubies,Onyx",
        "lvl,bonus,vp,w,u,g,r,k",
        "level,bonus,points,W,B,G,R,K",
        "level,bonus,points,W,U,G,R,B",
        "level,bonus,points,D,S,E,R,O",
        "level,bonusColor,prestigePoints,costWhite,costBlue,costGreen,costRed,costBlack",
        "level,bonus,points,cost.white,cost.blue,cost.green,cost.red,cost.black",
        "level,bonus,points,White cost,Blue cost,Green cost,Red cost,Black cost",
        "level,bonus,points,(w)hite,bl(u)e,(g)reen,(r)ed,blac(k)",
        "level,bonus,points,White (diamond),Blue (sapphire),green,red,Black (onyx)",
    ],
)
def test_the_usual_headings_are_read(header):
    assert read("cards", three_cards(header)) == THREE_CARDS


@pytest.mark.parametrize(
    "bonuses", ["Ruby Sapphire Onyx", "R U K", "R B K", "r u b", "GEM_RED GEM_BLUE GEM_BLACK"]
)
def test_the_usual_names_of_a_bonus_are_read(bonuses):
    assert read("cards", three_cards(HEADER.strip(), bonuses.split())) == THREE_CARDS


def test_a_standard_heading_wins_and_the_other_column_is_ignored():
    table = "Color,Score," + HEADER + "green,9,1,red,0,0,0,2,0,1"
    assert read("cards", table) == THREE_CARDS[:1]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (three_cards(HEADER.strip(), "RBB"), 'row 3: "B" may be blue or black'),
        ("level,bonus,points,W,B,G,R,B\n1,red,0,0,0,2,0,1", 'row 1: "B" may be blue or black'),
        ([{"level": 1, "bonus": "red", "cost": {"b": 2}}], '"cost.b" may be blue or black'),
        (three_cards("level,gem,color,w,u,g,r,k"), '"gem" and "color" may each be bonus'),
        ([{"level": 1, "bonus": "red", "cost": [0, 0, 2, 0, 1]}], 'row 1: "cost" is a list'),
        ([{"level": 1, "bonus": "red", "cost": "2G 1K"}], 'there is no column "cost"'),
        ([{"level": 1, "bonus": "red", "cost": {"blak": 1}}], 'there is no column "cost.blak"'),
        ("Red cost," + HEADER + "4,1,red,0,0,0,0,1,0", '"red" and "Red cost" may each be red'),
        ({"level1": [], "level2": []}, "the object has no list called cards"),
        (three_cards("", "RBK"), "no row is a header"),
        ("id," + HEADER + "0,1,red,0,0,0,2,0,1", "with no column id, the rows are numbered"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_is_ambiguous_is_refused_as_such(cards, cause):
    assert cause in refusal(cards=cards)


def test_json_may_nest_a_cost_and_have_labels_and_pictures():
    cards = [
        {"id": "L1-1", "tier": 1, "gem": "ruby", "cost": {"emerald": 2, "onyx": 1, "gold": 0}},
        {"id": "L2-1", "tier": 2, "gem": "sapphire", "vp": 2, "cost": {"diamond": 2, "ruby": 4}},
    ]
    with_pictures = [card | {"image": "a.png"} for card in cards]
    assert read("cards", json.dumps({"cards": with_pictures})) == THREE_CARDS[:2]


@pytest.mark.parametrize("game", ["splendor", "splendor-marvel"])
@pytest.mark.parametrize(
    "export",
    [
        MessageToJson,
        lambda box: MessageToDict(box.splendor, preserving_proto_field_name=True),
        lambda box: MessageToJson(box, always_print_fields_with_no_presence=True),
    ],
    ids=["json", "dict", "with-defaults"],
)
def test_an_exported_catalogue_gives_the_same_components(game, export):
    box = croupier.new_game(game, 2).catalogue()
    assert croupier.new_game(game, 2, cards=export(box), nobles=export(box)).catalogue() == box


def test_so_it_does_with_cities_and_with_ones_own_nobles():
    for option, options in [("cities", {"modules": ["cities"]}), ("nobles", {"nobles": NOBLES})]:
        box = croupier.new_game("splendor", 2, **options).catalogue()
        again = croupier.new_game("splendor", 2, **options | {option: MessageToJson(box)})
        assert again.catalogue() == box


@pytest.mark.parametrize(
    "nobles",
    [
        DEMANDS,
        json.dumps(DEMANDS),
        DEMANDS_CSV,
        "points," + DEMANDS_CSV.replace("\n", "\n,"),
        [demand | {"points": None} for demand in DEMANDS],
    ],
)
def test_nobles_with_no_points_column_are_worth_3(nobles):
    assert read("nobles", nobles) == [
        {"id": number, "points": 3} | demand for number, demand in enumerate(DEMANDS, 1)
    ]


def test_they_are_refused_if_an_unknown_column_may_be_their_points():
    nobles = "Punkte," + DEMANDS_CSV.replace("\n", "\n4,", 3)
    assert 'no column is called points, and "Punkte" may be it' in refusal(nobles=nobles)


def marvel_cards(heading):
    rows = "1,red,0,2,1,1,0,0,0\n1,blue,1,0,0,0,4,0,0\n2,yellow,1,1,0,0,0,3,3\n"
    return f"level,bonus,points,{heading},yellow,blue,orange,red,purple\n{rows}"


@pytest.mark.parametrize("heading", ["tags", "Tag", "Avengers", "Avengers tags"])
def test_the_usual_headings_of_marvels_tags_are_read(heading):
    cards = read("cards", marvel_cards(heading), "splendor-marvel")
    assert [card.get("avengers_tags", 0) for card in cards] == [2, 0, 1]


def beside_demands(headings, *cells):
    rows = zip([headings, *cells], DEMANDS_CSV.splitlines(), strict=True)
    return "\n".join(map(",".join, rows))


@pytest.mark.parametrize(
    ("option", "table", "missing"),
    [
        ("cards", marvel_cards("odd"), "avengers_tags"),
        ("nobles", beside_demands("points,odd", "3,1", "3,1", "3,2"), "tile"),
        (
            "cities",
            beside_demands("prestige,tile,odd", "9,1,4", "9,2,", "9,3,"),
            "any_other_colour",
        ),
        ("nobles", beside_demands("points,tile,odd", "3,1,3", "3,2,1", "3,3,2"), "id"),
    ],
    ids=["tags", "tile", "any-colour", "id"],
)
def test_a_column_of_numbers_that_may_be_a_missing_one_is_refused_by_name(option, table, missing):
    game = "splendor-marvel" if option == "cards" else "splendor"
    modules = {"modules": ["cities"]} if option == "cities" else {}
    with pytest.raises(croupier.InvalidSetup, match=f'called {missing}, and "odd" may be it'):
        read(option, table, game, **modules)


def test_a_column_of_totals_or_of_zeros_is_no_missing_one():
    nobles = beside_demands("points,Total cost,gold", "3,7,0", "3,6,0", "3,6,0")
    assert read("nobles", nobles) == read("nobles", DEMANDS)


def test_but_not_for_one_that_counts_the_rows():
    rows = "".join(f"{number},4,4,0,0,0\n" for number in range(5))
    assert read("nobles", "No.,white,blue,green,red,black\n" + rows)[4]["points"] == 3


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("Total:,1,1,0,0,0", "is a row of totals"),
        ("Gesamt,4,4,2,0,0", "is a row of totals"),
        (",4,4,2,0,0", "is a row of totals"),
        ("Source: a friend,,,,,", "has no values"),
    ],
)
def test_a_row_that_is_no_noble_is_refused(last, cause):
    nobles = "name,white,blue,green,red,black\nA,4,0,0,0,0\nB,0,4,0,0,0\nC,0,0,2,0,0\n"
    assert f"row 5 {cause}" in refusal(nobles=nobles + last)


def test_nobles_that_are_worth_0_stay_so_wherever_their_options_go():
    game = croupier.new_game("splendor", 2, nobles=[demand | {"points": 0} for demand in DEMANDS])
    again = [croupier.loads(game.dumps()), croupier.from_position(game.position())]
    again.append(croupier.new_game("splendor", 2, **game.options))
    assert list(map(points_of_nobles, [game, *again])) == [[0, 0, 0]] * 4


@pytest.mark.parametrize("nobles", [DEMANDS, json.dumps(DEMANDS)], ids=["list", "text"])
def test_a_record_whose_nobles_have_no_points_keeps_them_at_0(nobles):
    record = {"format": 1, "game": "splendor", "players": 2, "seed": 1}
    game = croupier.loads(json.dumps(record | {"options": {"nobles": nobles}}))
    assert points_of_nobles(game) == [0, 0, 0]
    assert points_of_nobles(croupier.new_game("splendor", 2, **game.options)) == [0, 0, 0]


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ('The "Ace"', 'The "Ace"'),
        ('"The ""Ace"""', 'The "Ace"'),
        ('"""Ace"""', '"Ace"'),
        (' "The ""Ace"""', 'The "Ace"'),
    ],
)
def test_a_name_keeps_its_own_quotes(cell, name):
    assert read("cards", f"name,{HEADER}{cell},1,red,0,0,0,2,0,1")[0]["name"] == name


def test_numbers_are_read_as_spreadsheets_write_them():
    row = "1E+00;red;0,00E+00;0.0;-;2.000E+00;;1,0"
    assert read("cards", HEADER.replace(",", ";") + row) == THREE_CARDS[:1]
    for cell in ("1.000", "1E+02", "5E-01", "NaN"):
        assert f'not "{cell}"' in refusal(cards=f"{HEADER}1,red,0,0,0,0,0,{cell}")


def test_the_word_total_marks_a_row_of_totals_only_where_it_is_one():
    header = "notes,points,white,blue,green,red,black\n"
    nobles = header + ",1,1,0,0,0,0\nTotal,2,0,1,0,0,0\n,3,0,0,1,0,0\n"
    assert [noble["points"] for noble in read("nobles", nobles)] == [1, 2, 3]
    assert "row 5 is a row of totals" in refusal(nobles=nobles + "Total,6,1,1,1,0,0")
    assert "row 5 is a row of totals" in refusal(nobles=nobles + ",Total,1,1,1,0,0")


def test_a_workbook_is_told_to_be_saved_as_csv(tmp_path):
    with zipfile.ZipFile(file := tmp_path / "cards.xlsx", "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("xl/worksheets/sheet1.xml", "<worksheet/>")
    assert 'a workbook as "CSV UTF-8"' in refusal(cards=file)


@pytest.mark.parametrize("path", reference_files("inputs/cards-color-pv.csv"))
def test_the_reference_cards_with_other_headings(path):
    assert read("cards", path) == [*THREE_CARDS[:2], THREE_CARDS[2] | {"bonus": "white"}]


@pytest.mark.parametrize("path", reference_files("inputs/cards-nested-cost.json"))
def test_the_reference_cards_with_a_nested_cost(path):
    assert read("cards", path) == THREE_CARDS[:2]


@pytest.mark.parametrize("path", reference_files("inputs/nobles-no-points.json"))
def test_the_reference_nobles_with_no_points(path):
    assert points_of_nobles(croupier.new_game("splendor", 2, nobles=path)) == [3, 3, 3]
