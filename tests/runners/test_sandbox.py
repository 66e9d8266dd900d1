"""What a submitted bot cannot do. Every file, process and listener that it tries is the test's."""

import socket
import subprocess
import sys
import uuid
from contextlib import closing

import psutil
import pytest

from tests.runners.course import Course, python_bot
from tests.servers import wait_until
from tests.tournaments.running import apart

MEMORY_MB = 100


@pytest.fixture(scope="module")
def course(organiser):
    """A ladder on which the bot `honest` plays all along, and must never be at fault."""
    course = Course(organiser, memory_mb=MEMORY_MB)
    with course.runner() as course.runner_process:
        assert not course.submit("honest", python_bot() | {"plan.txt": "secret"})["problem"]
        yield course
        assert course.runner_process.poll() is None
        assert not any(course.wait_for_games("honest", 1).faults.values())


def outcomes(course, *lines, **attempts):
    """What each attempt gave in a bot's trial game: `done`, or the name of an error."""
    lines += tuple(f"attempt({name!r}, lambda: {code})" for name, code in attempts.items())
    submission = course.submit(name := uuid.uuid4().hex, python_bot(*lines))
    course.owned("RemoveLadderBot", name=name)
    assert not submission["problem"]
    return dict(line.split() for line in submission["trial_log"].splitlines())


def test_a_bot_reads_its_own_files_and_no_rivals_or_the_ladders(course, results):
    (plan,) = course.runner_process.work.glob("*/bot-*/plan.txt")
    ladder_file, runner = results / f"ladders/{course.id}.db", course.runner_process.pid
    server = course.organiser.server.process.pid
    refused = {
        "rival": f"open('{plan}')",
        "rivals_folder": "os.listdir('..')",
        "link": f"os.symlink('{plan}', os.environ['TMPDIR'] + '/link')",
        "ladder": f"open('{ladder_file}')",
        "deal_key": f"open('/proc/{server}/mem')",
        "runners_token": f"open('/proc/{runner}/environ')",
        "processes": "os.listdir('/proc')",
        "own_code": "open('bot.py', 'a')",
        "rivals_code": f"open('{plan}', 'w')",
        "deleting": f"os.remove('{plan}')",
    }
    allowed = {"own": "open('bot.py')", "scratch": "open(os.environ['TMPDIR'] + '/notes', 'w')"}
    expected = dict.fromkeys(allowed, "done") | dict.fromkeys(refused, "PermissionError")
    got = outcomes(course, "assert 'CROUPIER' not in str(os.environ)", **allowed, **refused)
    assert got == expected | {"link": "OSError"}
    assert plan.read_text() == "secret"


def test_a_build_is_confined_too(course):
    (plan,) = course.runner_process.work.glob("*/bot-*/plan.txt")
    manifest = f'build = "cat {plan}; ln {plan} copy; cat copy"\nrun = "true"'
    submission = course.submit("builder", {"bot.toml": manifest})
    assert submission["problem"] == "the build ended with status 1"
    assert "Permission denied" in submission["build_output"]
    assert "secret" not in submission["build_output"]


def test_a_bot_reaches_no_listener(course, tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
    ):
        udp.bind(("127.0.0.1", 0))
        local.bind(path := str(tmp_path / "socket"))
        attempts = {
            "tcp": f"socket.create_connection({tcp.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            "local": f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', '{path}')",
            "pair": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{path}')",
        }
        expected = dict.fromkeys(attempts, "PermissionError") | {"pair": "OSError"}
        assert outcomes(course, **attempts) == expected
        for listener in (tcp, udp, local):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                listener.accept() if listener is tcp else listener.recv(1)


def test_a_bot_signals_no_process_outside(course):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other, closing(other.stdin):
        kills = {"other": other.pid, "runner": course.runner_process.pid}
        attempts = {name: f"os.kill({pid}, signal.SIGTERM)" for name, pid in kills.items()}
        assert outcomes(course, **attempts) == dict.fromkeys(kills, "PermissionError")
        assert other.poll() is None


def running_with(mark):
    return [
        each for each in psutil.process_iter(["cmdline"]) if mark in (each.info["cmdline"] or ())
    ]


def test_no_process_outlives_its_game(course):
    mark = f"600.{uuid.uuid4().int % 10**9}"
    script = f'trap "" HUP TERM; sleep {mark} &'
    daemon = f"subprocess.run({script!r}, shell=True, start_new_session=True, check=True)"
    assert outcomes(course, daemon=daemon) == {"daemon": "done"}
    wait_until(lambda: not running_with(mark))


def test_no_process_outlives_a_killed_runner(organiser):
    course, mark = Course(organiser), f"600.{uuid.uuid4().int % 10**9}"
    with course.runner() as runner:
        course.submit("sleeper", python_bot(f"os.system('setsid sleep {mark}')"), "--no-wait")
        wait_until(lambda: running_with(mark))
        runner.kill()
        wait_until(lambda: not running_with(mark))
    course.owned("DeleteLadder")


HOLD = "time.sleep(20)"
EXCESSES = {
    "memory": (["kept = [b'x' * 2**20 for _ in range(150)]", HOLD], "over 100 MB of memory"),
    "memory in children": (
        ["os.fork(); os.fork()", "kept = [b'x' * 2**20 for _ in range(50)]", HOLD],
        "over 100 MB of memory",
    ),
    "memory in sockets": (
        [
            "os.fork(); os.fork(); os.fork()",
            "kept = [socket.socketpair() for _ in range(50)]",
            HOLD,
        ],
        "over 100 MB of memory",
    ),
    "one huge allocation": (["b'x' * 2**34"], "MemoryError"),
    "processes": (["[os.fork() for _ in range(6)]", HOLD], "over 16 processes"),
    "threads": (
        [
            "threading.stack_size(2**16)",
            "[threading.Thread(target=time.sleep, args=[20]).start() for _ in range(300)]",
        ],
        "over 256 threads",
    ),
    "disk": (
        [
            "[open(f'{os.environ[\"TMPDIR\"]}/{n}', 'wb').write(bytes(2**24)) for n in range(6)]",
            HOLD,
        ],
        "over 64 MB of disk",
    ),
    "deleted files": (
        [
            "import tempfile; kept = [tempfile.TemporaryFile() for _ in range(6)]",
            "[file.write(bytes(2**24)) for file in kept]",
            HOLD,
        ],
        "over 64 MB of disk",
    ),
    "output": (["sys.stderr.write('x' * 2**24)", HOLD], "printed over 10 MB"),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_passing_a_limit_loses_that_bot_its_game(course, excess):
    """The bot behaves in seat 0, and so passes its trial."""
    lines, words = EXCESSES[excess]
    assert not course.submit(excess, python_bot(*lines, seats=[1]))["problem"]
    lost, *_ = wait_until(lambda: [it.result for it in course.games_of(excess) if it.result.seat])
    course.owned("RemoveLadderBot", name=excess)
    assert (lost.fault, list(lost.ranks)) == ("crash", [1, 2])
    assert words in lost.fault_detail


def test_a_runner_refuses_a_runtime_that_holds_the_submissions(course, tmp_path):
    flags = ["--token", course.token, "--work", tmp_path / "work", "--runtime", tmp_path]
    status, _, errors = apart("runner", course.id, *course.address, *flags)
    assert (status, "choose a --work outside every runtime" in errors) == (1, True)


def test_a_runner_refuses_to_start_with_no_sandbox(course):
    """A process can take Landlock from itself and its children, by using up its 16 layers."""
    script = """
import ctypes, os, sys
c, rules = ctypes.CDLL(None), ctypes.c_uint64(1 << 11)  # Only forbids making block devices.
c.prctl(38, 1, 0, 0, 0)
while c.syscall(446, c.syscall(444, ctypes.byref(rules), 8, 0), 0) == 0:
    pass
os.execv(sys.executable, [sys.executable, "-m", "croupier", *sys.argv[1:]])
"""
    line = [sys.executable, "-c", script, "runner", course.id, *course.address, "--token", "any"]
    done = subprocess.run(line, capture_output=True, text=True)
    assert done.returncode == 1
    assert "no sandbox can be had here, so no bot is run" in done.stderr
