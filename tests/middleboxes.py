"""Real nginx, Envoy and PgBouncer, each on loopback and in a folder of its own."""

import json
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.postgres import unprivileged
from tests.servers import reserve_port, wait_until

_INGRESS_HTTP = """
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $connection_upgrade;
    proxy_buffering off;
"""


class _Program(ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="croupier-")))
        self.port = reserve_port(self)

    def _start(self, *command, **account):
        with (self.folder / "log").open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **account
            )
        self.callback(self._process.wait)
        self.callback(self._process.kill)
        try:
            wait_until(self._is_listening)
        except BaseException:
            self.close()
            raise

    def _is_listening(self):
        assert self._process.poll() is None, self.log()
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", self.port)) == 0

    def log(self):
        return (self.folder / "log").read_text()


class Nginx(_Program):
    """nginx, configured as ingress-nginx would configure it from its defaults and our
    annotations. `http_settings` replace its directives for the HTTP port."""

    def __init__(self, replicas, annotations=None, http_settings=_INGRESS_HTTP):
        super().__init__()
        http_port = reserve_port(self)
        self.address, self.http = f"127.0.0.1:{self.port}", f"http://127.0.0.1:{http_port}"
        given = {name.partition("/")[2]: value for name, value in (annotations or {}).items()}
        grpc_servers = "".join(f"server {each.address} max_fails=0;" for each in replicas)
        http_servers = "".join(f"server {each.http_address} max_fails=0;" for each in replicas)
        kinds = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; error_log stderr info;
            events {{ worker_connections 8192; }}
            http {{
                access_log off;
                {"".join(f"{kind}_temp_path .;" for kind in kinds)}
                map $http_upgrade $connection_upgrade {{ default upgrade; "" ""; }}
                upstream grpc {{ {grpc_servers} keepalive 320; }}
                upstream http {{ {http_servers} keepalive 320; }}
                server {{
                    listen 127.0.0.1:{http_port};
                    {http_settings}
                    location / {{ proxy_pass http://http; }}
                }}
                server {{
                    listen {self.address} http2;
                    client_max_body_size {given.get("proxy-body-size", "1m")};
                    grpc_read_timeout {given.get("proxy-read-timeout", 60)}s;
                    grpc_send_timeout {given.get("proxy-send-timeout", 60)}s;
                    location / {{ grpc_pass grpc://grpc; }}
                }}
            }}
        """)
        self._start("nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr")


class Envoy(_Program):
    """An Envoy that routes gRPC and HTTP to the replicas, as Envoy Gateway would. With no
    `timeout`, the gRPC route has Envoy's default."""

    def __init__(self, replicas, timeout=None):
        super().__init__()
        self.address = f"127.0.0.1:{self.port}"
        self.http = f"http://{self.address}"

        def typed(name, **fields):
            return {"@type": f"type.googleapis.com/envoy.extensions.{name}", **fields}

        def at(address):
            host, port = address.split(":")
            return {"address": {"socket_address": {"address": host, "port_value": int(port)}}}

        route = {"cluster": "grpc"} | ({"timeout": timeout} if timeout else {})
        host = {
            "name": "all",
            "domains": ["*"],
            "routes": [
                {"match": {"prefix": "/", "grpc": {}}, "route": route},
                {"match": {"prefix": "/"}, "route": {"cluster": "http", "timeout": "0s"}},
            ],
        }
        manager = typed(
            "filters.network.http_connection_manager.v3.HttpConnectionManager",
            stat_prefix="grpc",
            upgrade_configs=[{"upgrade_type": "websocket"}],
            route_config={"virtual_hosts": [host]},
            http_filters=[
                {"name": "router", "typed_config": typed("filters.http.router.v3.Router")}
            ],
        )
        listener = at(self.address) | {
            "enable_reuse_port": False,
            "filter_chains": [{"filters": [{"name": "http", "typed_config": manager}]}],
        }
        options = "upstreams.http.v3.HttpProtocolOptions"

        def cluster(name, addresses):
            endpoints = [{"lb_endpoints": [{"endpoint": at(each)} for each in addresses]}]
            return {"name": name, "load_assignment": {"cluster_name": name, "endpoints": endpoints}}

        http = cluster("http", [each.http_address for each in replicas])
        grpc = cluster("grpc", [each.address for each in replicas]) | {
            "typed_extension_protocol_options": {
                f"envoy.extensions.{options}": typed(
                    options, explicit_http_config={"http2_protocol_options": {}}
                )
            },
        }
        config = {"static_resources": {"listeners": [listener], "clusters": [grpc, http]}}
        (self.folder / "envoy.json").write_text(json.dumps(config))
        self._start("envoy", "-c", "envoy.json", "--concurrency", "1", "--disable-hot-restart")


class PgBouncer(_Program):
    def __init__(self, postgres, mode, pool_size=40):
        super().__init__()
        self._password = postgres.password
        self._settings = f"""
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {self.port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = {mode}
default_pool_size = {pool_size}
server_round_robin = 1
server_login_retry = 1
"""
        (self.folder / "users").write_text(f'"croupier" "{postgres.password}"\n')
        self._configure(postgres)
        # The program is copied, as its unprivileged user may not be able to reach the original.
        program = shutil.copy(shutil.which("pgbouncer"), self.folder)
        self._start(program, "pgbouncer.ini", **unprivileged(self.folder))

    def _configure(self, postgres):
        databases = f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        (self.folder / "pgbouncer.ini").write_text(databases + self._settings)

    def lead_to(self, postgres):
        self._configure(postgres)
        self._process.send_signal(signal.SIGHUP)

    def url(self, database="postgres"):
        return f"postgresql://croupier:{self._password}@127.0.0.1:{self.port}/{database}"
