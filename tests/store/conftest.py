import tests.faults.conftest  # noqa: F401  (these tests too run PostgreSQL beside gRPC calls)
