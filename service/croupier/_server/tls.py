"""TLS for both ports, from the same PEM files."""

import ssl
from pathlib import Path

import grpc

from croupier._server.settings import BadSetting, Settings


def http_context(settings: Settings) -> ssl.SSLContext | None:
    """The TLS context for the HTTP port. Building it also checks the PEM files for gRPC, whose own
    errors are vague."""
    if not settings.tls_cert:
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    flags = "--tls-cert and --tls-key"
    try:
        context.load_cert_chain(settings.tls_cert, settings.tls_key, password="")
        if settings.tls_client_ca:
            flags = "--tls-client-ca"
            context.load_verify_locations(settings.tls_client_ca)
            context.verify_mode = ssl.CERT_REQUIRED
    except ssl.SSLError as error:
        raise BadSetting(f"{flags}: not usable PEM ({error.reason or 'unreadable'})") from None
    except OSError as error:
        raise BadSetting(f"{flags}: {error.strerror}") from None
    return context


def grpc_credentials(settings: Settings) -> grpc.ServerCredentials:
    pair = (Path(settings.tls_key).read_bytes(), Path(settings.tls_cert).read_bytes())
    roots = Path(settings.tls_client_ca).read_bytes() if settings.tls_client_ca else None
    return grpc.ssl_server_credentials([pair], roots, require_client_auth=roots is not None)
