"""What `helm test` runs: asks a pod if it is ready, then plays a game through the Service."""

import os
import urllib.request

from croupier.client import Client

with urllib.request.urlopen(os.environ["READY_URL"], timeout=30) as page:
    print(page.read().decode().strip())

# With TLS there is no address, as the chart knows neither the certificate's names nor its roots.
if address := os.environ.get("GRPC_ADDRESS"):
    keys = os.environb.get(b"CROUPIER_CREATE_KEYS", b"").decode("utf-8-sig").replace(",", " ")
    with Client(address, api_key=next(iter(keys.split()), None)) as client:
        session = client.create_session("seven-wonders", 3, bots=dict.fromkeys(range(3), "random"))
        updates = list(client.watch(session.id))
        print(f"played {updates[-1].view.move_count} moves")
