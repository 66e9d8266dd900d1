"""A webhook receiver on loopback, which checks each request as the specification says."""

import base64
import hmac
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = bytes(range(32))
SECRET = "whsec_" + base64.b64encode(KEY).decode()


class Receiver:
    """`answer(event)` gives the status, or the status and headers. It may block."""

    def __init__(self, answer=lambda _event: 204):
        self.answer = answer
        self.attempts, self.accepted, self.unsigned = [], [], []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                status = receiver._take(self.headers, body)
                status, headers = status if isinstance(status, tuple) else (status, {})
                self.send_response(status)
                for name, value in (headers | {"content-length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # Senders are killed.
        self.url = f"http://127.0.0.1:{self._server.server_port}/hook?token=private"

    def _take(self, headers, body):
        message_id, sent = headers["webhook-id"], headers["webhook-timestamp"]
        digest = hmac.digest(KEY, f"{message_id}.{sent}.".encode() + body, "sha256")
        is_signed = (
            f"v1,{base64.b64encode(digest).decode()}" in headers["webhook-signature"].split()
        )
        if not is_signed or abs(time.time() - int(sent)) > 300 or "." in message_id:
            self.unsigned.append(body)
            return 401
        event = json.loads(body) | {"id": message_id, "arrived": time.monotonic()}
        self.attempts.append(event)
        status = self.answer(event)
        if status in range(200, 300):
            self.accepted.append(event)
        return status

    def cursors(self):
        """The accepted changes in the order in which each first came."""
        return list(dict.fromkeys(event["data"]["cursor"] for event in self.accepted))

    def setting(self, site="first", **more):
        return {"site": site, "url": self.url, "secret": SECRET, **more}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_exception):
        self._server.shutdown()
        self._server.server_close()
        assert self.unsigned == []
