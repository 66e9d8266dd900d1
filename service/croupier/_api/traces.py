"""OpenTelemetry: one span for each call. Importing this takes the `traces` extra."""

from collections.abc import Callable

from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from croupier._api.access import Caller


class Traces:
    def __init__(self, endpoint: str) -> None:
        self._provider = TracerProvider(resource=Resource.create({"service.name": "croupier"}))
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint, timeout=3)))
        self._tracer = self._provider.get_tracer("croupier")

    def begin(self, method: str, caller: Caller) -> Callable[[str], None]:
        """Starts a span under the caller's, and gives what ends it with a status code's name."""
        headers = {name: caller.header(name) for name in ("traceparent", "tracestate")}
        parent = TraceContextTextMapPropagator().extract(headers)
        span = self._tracer.start_span(method, parent, SpanKind.SERVER, {"rpc.method": method})

        def end(code: str) -> None:
            span.set_attribute("rpc.response.status_code", code)
            if code in ("INTERNAL", "UNAVAILABLE"):
                span.set_status(StatusCode.ERROR)
            span.end()

        return end

    def close(self) -> None:
        self._provider.shutdown()
