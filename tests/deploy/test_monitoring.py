import json
import shutil
import socket
import subprocess
import urllib.parse
import urllib.request

import grpc
import pytest

from croupier.client import Client, ServiceError
from croupier.v1 import tournament_service_pb2, tournament_service_pb2_grpc
from tests.servers import ROOT, Server, needs, wait_until

FILES = ROOT / "deploy/helm/croupier/files"
pytestmark = needs("prometheus", "promtool")


def test_each_alert_fires_when_it_should_and_not_before():
    subprocess.run(
        ["promtool", "test", "rules", ROOT / "tests/deploy/alerts.test.yaml"], check=True
    )


def make_traffic(server):
    with Client(server.address) as client, grpc.insecure_channel(server.address) as channel:
        seat = client.join(client.create_session("splendor", 2).id)
        with pytest.raises(ServiceError):
            seat.play("pass")
        seat.resign()
        plan = {"game": "splendor", "players": 2, "games": 2, "entrants": [{"bot": "random"}] * 2}
        stub = tournament_service_pb2_grpc.TournamentServiceStub(channel)
        created = stub.CreateTournament(tournament_service_pb2.CreateTournamentRequest(plan=plan))
        list(
            stub.WatchTournament(
                tournament_service_pb2.WatchTournamentRequest(tournament_id=created.tournament.id)
            )
        )


def test_every_dashboard_query_has_data_in_a_real_prometheus(tmp_path):
    panels = json.loads((FILES / "dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel["targets"]]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def has_data(query):
        query = query.replace("$job", "croupier").replace("$__rate_interval", "1m")
        try:
            url = f"http://{address}/api/v1/query?{urllib.parse.urlencode({'query': query})}"
            results = json.load(urllib.request.urlopen(url))["data"]["result"]
        except OSError:
            return False
        return any(result["value"][1] != "NaN" for result in results)

    with Server("--admin-port", 0, "--tournaments", tmp_path / "results") as server:
        config = (ROOT / "deploy/compose/prometheus.yaml").read_text().replace("15s", "200ms")
        config = config.replace("croupier:9090", server.admin.removeprefix("http://"))
        (tmp_path / "prometheus.yml").write_text(config)
        shutil.copy(FILES / "alerts.yaml", tmp_path)
        flags = ["--config.file=prometheus.yml", "--storage.tsdb.path=data"]
        flags.append(f"--web.listen-address={address}")
        prometheus = subprocess.Popen(["prometheus", *flags], cwd=tmp_path)
        try:
            make_traffic(server)
            wait_until(lambda: has_data("croupier_moves_total"))
            make_traffic(server)
            for query in queries:
                wait_until(lambda query=query: has_data(query))
        finally:
            prometheus.kill()
            prometheus.wait()
