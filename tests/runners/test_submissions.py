"""Signing up, submitting, and the final, on real runners."""

import csv
import json
import signal
from collections import Counter
from contextlib import ExitStack, suppress

import grpc
import psutil
import pyarrow.parquet as pq
import pytest

from croupier.v1.bot_service_pb2 import SubmitBotRequest
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from tests.runners.course import Course, python_bot, write_files
from tests.servers import reserve_port, wait_until
from tests.service.refusals import refused
from tests.tournaments.organiser import FirstMoveBot, coordinating
from tests.tournaments.running import command, refusal_of

SHELL_BOT = {
    "bot.toml": 'run = "sh bot.sh"',
    "bot.sh": r"""while read -r line; do case $line in *action_ids*)
    ids=${line#*[}; echo "${ids%%[],]*}";; esac; done""",
}


@pytest.fixture
def course(organiser):
    yield (made := Course(organiser))
    made.owned("DeleteLadder")


def test_an_author_sees_the_build_the_trial_and_the_logs(course, tmp_path):
    files = python_bot("print(open('made').read(), os.listdir(), file=sys.stderr)")
    files |= {
        "bot.toml": 'build = "echo weights | tee made"\nrun = "python3 bot.py"',
        ".env": "key",
    }
    with course.runner():
        status, output, _ = course.author("ada", "submit", write_files(tmp_path, files))
        game = wait_until(lambda: course.games_of("ada"))[0].game
    assert status == 0
    assert output.startswith(
        "The build printed:\n  weights\nTrial game: 0 points to the anchor's 0"
    )
    assert "The bot printed:\n  weights" in output
    assert output.endswith("Version 1 is on the ladder.\n")
    assert ".env" not in output
    assert "weights" in course.author("ada", "games", "--game", game)[1]
    with refused("NOT_ALLOWED", "croupier submit"):
        course.connect(FirstMoveBot(), course.token_of("ada")).result(60)


def test_a_version_that_fails_says_why_and_leaves_the_last_one_playing(course):
    failures = {
        "the build ended with status 3": {"bot.toml": 'build = "exit 3"\nrun = "true"'},
        "not found": {"bot.toml": 'run = "no-such-language bot"'},
        "ZeroDivisionError": python_bot("1 / 0"),
        "illegal_move": python_bot("print('buy 9999')"),
    }
    with course.runner():
        course.submit("ada", SHELL_BOT)
        for words, files in failures.items():
            submission = course.submit("ada", files)
            assert submission["status"] == "SUBMISSION_STATUS_FAILED"
            assert words in submission["problem"]
        course.wait_for_games("ada", course.standing("ada").rating.games + 3, "1")
        assert course.submit("ada", SHELL_BOT)["version"] == "6"
        assert not any(course.wait_for_games("ada", 1, "6").faults.values())


@pytest.mark.parametrize(
    ("paths", "size", "words"),
    [
        (["../rival/bot.py"], 1, "no path within the folder"),
        (["/tmp/bot.py"], 1, "no path within the folder"),
        (["a", "a/b"], 1, "both a file and a folder"),
        (["a\0b"], 1, "has a character"),
        (["a/" * 20 + "b"], 1, "20 names deep"),
        ([str(n) for n in range(1001)], 1, "at most 1,000 files"),
        (["weights"] * 200, 400_000, "at most 64 MiB"),
        (["bot.py"], 1, "needs a bot.toml"),
    ],
)
def test_the_server_refuses_an_upload_past_a_limit(course, paths, size, words):
    messages = [SubmitBotRequest(pieces=[{"path": path, "data": bytes(size)}]) for path in paths]
    messages[0].token, messages[-1].is_last = course.token_of("ada"), True
    with grpc.insecure_channel(course.address[1]) as channel, pytest.raises(grpc.RpcError) as error:
        BotServiceStub(channel).SubmitBot(iter(messages))
    assert words in error.value.details()
    assert "no submission" in course.author("ada", "submit")[2]


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ('run = "python3\xa0bot.py"', "no-break space"),
        ('command = "./bot"', "unknown key 'command'"),
        ('run = ["./bot"]', "a command in quotes"),
        ("run = ./bot", "line 1"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(course, tmp_path, manifest, words):
    assert words in course.author("ada", "submit", write_files(tmp_path, {"bot.toml": manifest}))[2]


def test_a_link_out_of_the_folder_is_not_uploaded(course, tmp_path):
    write_files(tmp_path, {"key": "secret", "bot/bot.toml": 'run = "true"'})
    (tmp_path / "bot/key").symlink_to(tmp_path / "key")
    assert "is a link to something other" in course.author("ada", "submit", tmp_path / "bot")[2]


def test_an_invitation_admits_authors_until_the_deadline(course, tmp_path):
    def join(name, code):
        return command("ladder", "join", course.id, name, "--code", code, *course.address)

    shared, (once,) = (
        course.organise("invite"),
        course.organise("invite", "--single-use", 1).split(),
    )
    course.tokens["ada"] = join("ada", shared)[1]
    assert (join("bob", shared)[0], join("cy", once)[0]) == (0, 0)
    assert "choose another name" in join("Ada", shared)[2]
    for code in (once, course.organise("runner-token"), "guess"):
        assert "wrong, or has been used" in join("dee", code)[2]
    assert "no runner" in course.submit("ada", SHELL_BOT, "--no-wait")["problem"]

    course.organise("deadline", "2020-05-31 23:59")
    assert "deadline" in join("dee", shared)[2]
    assert "deadline" in course.author("ada", "submit", write_files(tmp_path, SHELL_BOT))[2]
    with course.runner():
        course.wait_for_games("ada", 1)  # It was uploaded in time.


def test_a_runners_token_only_runs_games(course):
    token = course.organise("runner-token").strip()
    with refused("TOKEN_WRONG"):
        course.call("UpdateLadder", owner_token=token, frozen=True)
    with course.runner("--token", token) as runner:
        assert not course.submit("ada", SHELL_BOT)["problem"]
        course.organise("runner-token")
        assert runner.wait(60) == 1
    authors = ["--token", course.token_of("ada")]
    assert "token" in refusal_of("runner", course.id, *course.address, *authors)


def test_a_bot_is_charged_for_its_threads_and_children_and_not_for_starting(course):
    files = python_bot(
        "thread = threading.Thread(target=burn, args=[0.3]); thread.start(); thread.join()",
        "signal.signal(signal.SIGCHLD, signal.SIG_IGN)",
        "reading, writing = os.pipe()",
        "if not os.fork(): burn(0.3); os._exit(0)",
        "os.close(writing); os.read(reading, 1); time.sleep(0.5)",
    )
    files["bot.py"] = files["bot.py"].replace("is_first = True", "burn(0.5); is_first = True")
    with course.runner():
        course.submit("ada", files)
        assert 0.6 <= course.wait_for_games("ada", 1).mean_seconds < 1


def test_a_script_from_windows_runs(course):
    script = "#!/bin/sh\n" + SHELL_BOT["bot.sh"] + "\n"
    with course.runner():
        files = {"bot.toml": 'run = "./start"\r\n', "start": script.replace("\n", "\r\n")}
        assert not course.submit("ada", files)["problem"]


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        (python_bot("print('thinking')"), "Print all else to standard error"),
        (python_bot("open('my.log', 'w')"), "writes only to $TMPDIR"),
        (python_bot("burn(60)"), "it thought for over 0.5 s"),
        (python_bot() | {"bot.py": "class Bot: pass"}, "a program that answers lines"),
        (python_bot("open('.weights')") | {".weights": ""}, "Left out: "),
    ],
)
def test_a_common_mistake_is_explained(organiser, tmp_path, files, advice):
    course = Course(organiser, time_bank={"nanos": 500_000_000})
    with course.runner(tables=1):
        status, _, errors = course.author("ada", "submit", write_files(tmp_path, files))
    course.owned("DeleteLadder")
    assert (status, advice in errors) == (1, True), errors


def test_a_bot_that_never_answers_leaves_half_of_the_tables_to_the_rest(course):
    def stuck():
        return [each for each in psutil.Process(runner.pid).children(True) if is_stuck(each)]

    def is_stuck(process):
        with suppress(psutil.Error):
            return process.name() == "stuck"

    stall = "__import__('ctypes').CDLL(None).prctl(15, b'stuck'); burn(90)"
    with course.runner(tables=4) as runner:
        course.submit("slow", python_bot(stall, seats=[1]))
        wait_until(lambda: len(stuck()) == 2)
        assert not course.submit("ada", SHELL_BOT)["problem"]
        course.wait_for_games("ada", 5)
        assert len(stuck()) == 2


def test_a_final_says_which_bot_cannot_be_built_and_goes_on_once_it_is_struck(course, tmp_path):
    runtime = write_files(tmp_path, {"bin/tool": "#!/bin/sh\n"})
    (runtime / "bin/tool").chmod(0o755)
    with course.runner("--runtime", runtime):
        course.submit("fragile", SHELL_BOT | {"bot.toml": 'build = "tool"\nrun = "sh bot.sh"'})
        for name in ("ada", "bob", "cy"):
            course.submit(name, SHELL_BOT)
    wait_until(lambda: not course.tables())
    course.owned("UpdateLadder", final_games=8)
    course.organise("separate", "ada", "bob")
    with course.runner():
        wait_until(lambda: "could not build fragile again" in course.organise("show"))
        wait_until(
            lambda: any(it.provisional for it in course.call("GetLadder").ladder.final.standings)
        )
        course.organise("strike", "fragile")
        final = json.loads(course.organise("final", "--json"))
    games = {
        row["name"]: int(row["rating"]["games"]) for row in final["standings"] if "rating" in row
    }
    assert [games[name] for name in ("ada", "bob", "cy")] == [8, 8, 8]
    assert not any(row["provisional"] for row in final["standings"])
    rivals = course.call("GetRatingHistory", name="ada").final_head_to_head
    assert {pair.rival for pair in rivals} <= {"anchor", "cy"}


def test_a_runner_deletes_what_a_killed_one_left_and_nothing_of_a_living_one(course):
    with course.runner() as killed:
        course.submit("ada", SHELL_BOT)
        (left,) = killed.work.iterdir()
        with course.runner("--work", killed.work):
            assert list(left.glob("bot-*/bot.sh"))
            killed.kill()
            wait_until(lambda: course.tables() == 2)
            with course.runner("--work", killed.work):
                assert not left.exists()


def rows_of(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_final_gives_all_equal_games_though_a_runner_and_the_server_are_killed(tmp_path):
    names, out = ["=ada", "bob", "cy"], tmp_path / "grades"
    with ExitStack() as stack:
        flags = [tmp_path / "results", "--port", reserve_port(stack)]
        first = stack.enter_context(coordinating(*flags))
        course = Course(first)

        def played():
            return course.call("GetLadder").ladder.final.games

        with course.runner() as runner:
            for name in names:
                course.submit(name, python_bot("time.sleep(0.1)"))
            course.owned("UpdateLadder", final_games=30)
            wait_until(played)
            runner.kill()
        wait_until(lambda: not course.tables())
        assert "It waits for =ada, bob, cy." in course.organise("show")
        with course.runner(tables=4):
            before = played()
            wait_until(lambda: played() > before)
            first.server.stop(signal.SIGKILL)
            stack.enter_context(coordinating(*flags))
            assert course.organise("final").startswith("The final is over, after 60 games.")
        course.organise("export", "--out", out)

    standings = rows_of(out / "final_standings.csv")
    assert {row["name"]: row["games"] for row in standings} == dict.fromkeys(
        ["'=ada", "bob", "cy", "anchor"], "30"
    )
    games = pq.read_table(out / "games.parquet").to_pylist()
    assert not [row for row in games if row["fault"]]
    seats = Counter((row["name"], row["seat"]) for row in games if row["final"])
    assert set(seats.values()) == {15}
    pairs = pq.read_table(out / "final_head_to_head.parquet").to_pylist()
    assert sum(row["wins"] + row["draws"] + row["losses"] for row in pairs) == 120
    assert sum(row["wins"] for row in pairs) == sum(r["rank"] == 2 for r in games if r["final"])
    file = tmp_path / f"results/ladders/{course.id}.db"
    rated = json.loads(command("rate", file, "--json")[1])["final"]["standings"]
    assert {row["name"].strip("'"): float(row["rating"]) for row in standings} == {
        row["name"]: row["rating"]["rating"] for row in rated
    }
    replayed = command("replay", out, "--game", 5)
    assert replayed == command("replay", file, "--game", 5)
    assert "moves are legal" in replayed[1]
