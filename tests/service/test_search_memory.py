"""Searches fit the memory of the server's container, however many cores the machine has."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from croupier._core import cores
from croupier.client import Client
from tests.servers import Server

LIMITED = """mount -t tmpfs none /sys/fs/cgroup
(cd /sys/fs/cgroup && echo $0 >memory.max && echo 0 >memory.current && echo anon 0 >memory.stat)
exec "$@"
"""


def search_threads(process):
    """Only these threads run at a lower priority than the server."""
    threads = psutil.Process(process.pid).threads()
    niceness = [os.getpriority(os.PRIO_PROCESS, thread.id) for thread in threads]
    return sum(each > niceness[0] for each in niceness)


@pytest.mark.parametrize(("megabytes", "most"), [(200, 1), (250, 2)])
def test_searches_take_half_of_the_memory_limit(megabytes, most):
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run(["env", *private, "true"]).returncode and os.environ.get("CI") != "true":
        pytest.skip("needs a mount namespace")
    under = [*private, "sh", "-ec", LIMITED, str(megabytes * 10**6)]
    with Server(under=under) as server, Client(server.address) as client:
        seats = [
            client.join(client.create_session("splendor", 2, bots={1: "random"}).id)
            for _ in range(8)
        ]
        with ThreadPoolExecutor(8) as callers:
            list(callers.map(lambda seat: seat.hint(), seats))
        assert search_threads(server.process) == min(most, cores())
