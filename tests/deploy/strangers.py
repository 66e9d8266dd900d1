"""Clients that try the tests' own Dask scheduler, with and without its certificate."""

import base64

import distributed
import pytest
import trustme


def admits_only_holders_of(secret, address, folder):
    """Asserts that, and returns the scheduler's workers as a holder of the Secret sees them."""
    for name, data in secret["data"].items():
        (folder / f"dask-{name}").write_bytes(base64.b64decode(data))
    roots, own, key = (str(folder / f"dask-{name}") for name in ("ca.crt", "tls.crt", "tls.key"))
    forged = str(folder / "forged.pem")
    issued = trustme.CA().issue_cert("croupier-dask-scheduler")
    issued.private_key_and_cert_chain_pem.write_to_path(forged)

    def connect(scheme, seconds, **files):
        security = distributed.Security(require_encryption=False, **files)
        options = {"security": security, "timeout": seconds, "set_as_default": False}
        return distributed.Client(f"{scheme}://{address}", **options)

    for scheme, files in [
        ("tcp", {}),
        ("tls", {"tls_ca_file": roots}),
        ("tls", {"tls_ca_file": roots, "tls_client_cert": forged}),
    ]:
        with pytest.raises(OSError, match="Timed out"):
            connect(scheme, 2, **files).close()
    with connect("tls", 60, tls_ca_file=roots, tls_client_cert=own, tls_client_key=key) as client:
        return [*client.scheduler_info()["workers"].values()]
