"""Clients that try the tests' own Dask scheduler, with and without its certificate."""

import base64
import socket
import ssl

import distributed
import trustme


def _is_greeted(address, *certificate):
    """Whether the scheduler begins Dask's protocol after the TLS handshake."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if certificate:
        context.load_cert_chain(*certificate)
    with socket.create_connection(tuple(address.split(":")), 60) as plain:
        try:
            with context.wrap_socket(plain) as encrypted:
                return bool(encrypted.recv(1))
        except (ssl.SSLError, ConnectionError):
            return False


def admits_only_holders_of(secret, address, folder):
    """Asserts that, and returns the scheduler's workers as a holder of the Secret sees them."""
    for name, data in secret["data"].items():
        (folder / f"dask-{name}").write_bytes(base64.b64decode(data))
    roots, own, key = (str(folder / f"dask-{name}") for name in ("ca.crt", "tls.crt", "tls.key"))
    issued = trustme.CA().issue_cert("croupier-dask-scheduler")
    issued.private_key_and_cert_chain_pem.write_to_path(forged := folder / "forged.pem")
    assert [_is_greeted(address, *each) for each in [(own, key), (forged,), ()]] == [
        True,
        False,
        False,
    ]

    options = {"timeout": 60, "set_as_default": False}
    security = distributed.Security(tls_ca_file=roots, tls_client_cert=own, tls_client_key=key)
    with distributed.Client(f"tls://{address}", security=security, **options) as client:
        return [*client.scheduler_info()["workers"].values()]
