"""`--workers N`: server processes that share the ports and the store, as replicas would."""

import logging
import multiprocessing
import os
import signal
import tempfile
import threading
import time
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from croupier._hosting.metrics import SHARED_FOLDER_VARIABLE, forget_worker
from croupier._server.logs import configure_logs
from croupier._server.ports import Ports
from croupier._server.running import STOP_SIGNALS, announce, serve_until_signal
from croupier._server.settings import BadSetting, Settings

_logger = logging.getLogger(__name__)
# Workers are spawned, because a process that forks after gRPC has started hangs.
_spawning = multiprocessing.get_context("spawn")


def supervise(settings: Settings, ports: Ports) -> None:
    """Runs the workers until a signal, and replaces any that dies."""
    stopping = threading.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())
    workers: list[BaseProcess] = []
    with tempfile.TemporaryDirectory(prefix="croupier-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        try:
            while len(workers) < settings.workers:
                workers.append(_start(settings, ports))
            announce(ports.addresses(settings))
            while not stopping.is_set():
                _replace_dead(workers, settings, ports, stopping)
        finally:
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()


def _replace_dead(
    workers: list[BaseProcess], settings: Settings, ports: Ports, stopping: threading.Event
) -> None:
    wait([worker.sentinel for worker in workers], timeout=0.2)
    for index, worker in enumerate(workers):
        if worker.is_alive() or stopping.is_set():
            continue
        _logger.error("a worker died", extra={"pid": worker.pid, "exit_code": worker.exitcode})
        forget_worker(worker.pid or 0)
        try:
            workers[index] = _start(settings, ports)
        except BadSetting as error:
            _logger.error("a worker could not start", extra={"cause": str(error)})
            time.sleep(1)


def _start(settings: Settings, ports: Ports) -> BaseProcess:
    """Starts a worker process, and returns once that worker is serving."""
    reports, report = _spawning.Pipe(duplex=False)
    worker = _spawning.Process(target=_work, args=(settings, ports, report))
    worker.start()
    report.close()
    try:
        failure = reports.recv()
    except EOFError:
        failure = "a worker ended as it started"
    if failure:
        worker.join()
        raise BadSetting(failure)
    _logger.info("a worker started", extra={"pid": worker.pid})
    return worker


def _work(settings: Settings, ports: Ports, report: Connection) -> None:
    configure_logs(settings.log_level)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        serve_until_signal(settings, ports, lambda _addresses: report.send(None))
    except BadSetting as error:
        report.send(str(error))


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
