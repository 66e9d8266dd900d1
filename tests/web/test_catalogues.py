"""The catalogues of messages, against the engine, the page's source and one another."""

import re
import shutil
import subprocess

import pytest

import croupier
from croupier import _core
from croupier._hosting.refusal import Reason
from tests.servers import ROOT
from tests.web.tools import NODE_MODULES, require

WEB = ROOT / "clients/web"
# Kinds of parameter whose values are English text or move notation, which no message may use.
UNWORDED = {"english", "moves"}


def messages(language):
    text = re.sub(r"(?m)^#.*", "", (WEB / f"messages/{language}.ftl").read_text())
    return dict(re.findall(r"(?m)^([\w-]+) =(.*(?:\n .*)*)", text))


ENGLISH = messages("en")


def with_prefix(prefix):
    return {id.removeprefix(prefix): text for id, text in ENGLISH.items() if id.startswith(prefix)}


def test_every_cause_has_a_message_that_uses_only_its_parameters():
    kinds = {code: kinds for _, listed in _core.wordings() for code, _, kinds in listed}
    assert with_prefix("cause-").keys() == kinds.keys()
    for code, text in with_prefix("cause-").items():
        worded = {name for name, kind in kinds[code].items() if kind not in UNWORDED}
        assert set(re.findall(r"\$(\w+)", text)) <= worded, code


def test_every_reason_has_a_message():
    page = (ROOT / "docs/site-developers/api.md").read_text()
    errors = page.partition("## Errors")[2].partition("\n## ")[0]
    rows = [row.split("|")[2] for row in errors.splitlines() if row.startswith("| `")]
    documented = set(re.findall(r"`(\w+)`", "".join(rows)))
    assert with_prefix("reason-").keys() == documented >= {reason.name for reason in Reason}


def test_every_game_option_card_and_board_has_a_name(client):
    games = client.list_games()
    assert {game.name: f" {game.title}" for game in games} == with_prefix("game-")
    assert {it.name for game in games for it in game.options} == with_prefix("option-").keys()
    marvel = croupier.new_game("splendor-marvel", 2).catalogue().splendor
    names = {piece.name for piece in (*marvel.cards, *marvel.nobles)}
    for edition in (2010, 2020):
        box = croupier.new_game("seven-wonders", 3, edition=edition).catalogue().seven_wonders
        names |= {card.name for card in box.cards}
        names |= {word for board in box.boards for word in board.name.split()}
    assert {re.sub("[^A-Za-z0-9]", "-", it): f" {it}" for it in names} == with_prefix("name-")


def test_the_page_uses_every_message():
    files = (file for file in (WEB / "src").rglob("*.ts*") if file.parent.name != "gen")
    source = "".join(file.read_text() for file in files)
    named = set(re.findall(r'"([\w-]+)"', source))
    templates = re.findall(r"`([a-z-]+-\$\{.*?\}[\w-]*)`", source)
    built = "|".join(re.sub(r"\$\{.*\}", ".+", template) for template in templates)
    assert [id for id in ENGLISH if id not in named and not re.fullmatch(built, id)] == []


def test_the_persian_catalogue_has_no_latin_letter_or_digit():
    syntax = r"\{ \$?[\w-]+ (->|\})|\[\w+\]"
    latin = [
        id
        for id, text in messages("fa").items()
        if re.search("[A-Za-z0-9]", re.sub(syntax, "", text))
    ]
    assert latin == ["language-direction"]


@pytest.fixture
def copy(tmp_path):
    """A copy of the page's source."""
    require("node")
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    (tmp_path / "typescript").symlink_to(ROOT / "clients/typescript")
    return shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))


def compile_catalogues(web):
    command = ["node", "catalogues.js", "messages", "src/gen/catalogues.ts"]
    return subprocess.run(command, cwd=web, capture_output=True, text=True, check=False)


def test_a_faulty_translation_fails_the_build_and_each_fault_is_named(copy):
    text = (copy / "messages/en.ftl").read_text()
    for old, new in (
        ("\ncancel =", "\ncancelled ="),
        ("log-joined = { $who }", "log-joined = { $wer }"),
        ("[marvel] Locations", "[comic] Locations"),
        ("log-resigned = { $who }", "log-resigned = { $who"),
    ):
        text = text.replace(old, new)
    (copy / "messages/de.ftl").write_text(text)
    built = compile_catalogues(copy)
    assert built.returncode == 1
    assert sorted(line.removeprefix("de.ftl ") for line in built.stderr.splitlines()) == [
        "cannot be read at: log-resigned = { $who resigned",
        "has the unknown message cancelled",
        "has the unknown variable $wer in log-joined",
        "lacks $box -> [marvel] in splendor-nobles",
        "lacks $who in log-joined",
        "lacks cancel",
        "lacks log-resigned",
    ]


def test_a_new_language_is_one_file(copy, host, visit):
    text = (copy / "messages/en.ftl").read_text().replace("New game", "Neues Spiel")
    (copy / "messages/de.ftl").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert compile_catalogues(copy).stderr == ""
    subprocess.run(["node", "build.js", "built"], cwd=copy, check=True)
    reader = visit("about:blank", language="de-AT")
    reader.page.route("**/app.js", lambda route: route.fulfill(path=copy / "built/app.js"))
    reader.page.goto(host.http)
    reader.reads("form h2", "Neues Spiel")
    assert reader.page.get_attribute("html", "dir") == "ltr"
    choices = reader.page.locator("[name=language] option").all_text_contents()
    assert choices == ["Deutsch", "English", "فارسی"]
