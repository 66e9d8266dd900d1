"""OpenTelemetry: one span for each call. Importing this takes the `traces` extra."""

from collections.abc import Callable
from typing import Any

from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import SERVICE_NAME, OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from croupier._api.caller import Caller
from croupier._library.loopback import proxy_option

_SERVER_FAULTS = ("INTERNAL", "UNAVAILABLE", "DATA_LOSS")


class Traces:
    """Sends an OpenTelemetry span for each call to an OTLP collector."""

    def __init__(self, endpoint: str) -> None:
        name = OTELResourceDetector().detect().attributes.get(SERVICE_NAME, "croupier")
        self._provider = TracerProvider(resource=Resource.create({SERVICE_NAME: name}))
        options: Any = (proxy_option(endpoint),)  # The exporter's annotation admits only text.
        exporter = OTLPSpanExporter(endpoint, timeout=3, channel_options=options)
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("croupier")

    def begin(self, method: str, caller: Caller) -> Callable[[str], None]:
        """Starts a child of the caller's span. Returns a function that ends it with a status."""
        headers = {name: caller.header(name) for name in ("traceparent", "tracestate")}
        parent = TraceContextTextMapPropagator().extract(headers)
        attributes = {"rpc.system.name": caller.peer.rpc_system, "rpc.method": method}
        span = self._tracer.start_span(method, parent, SpanKind.SERVER, attributes)

        def end(code: str) -> None:
            span.set_attribute("rpc.status_code", code)
            if code in _SERVER_FAULTS:
                span.set_attribute("error.type", code)
                span.set_status(StatusCode.ERROR)
            span.end()

        return end

    def close(self) -> None:
        self._provider.shutdown()
