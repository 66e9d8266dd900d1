import os
import tempfile
from pathlib import Path

import pytest

import tests.faults.conftest  # noqa: F401  (these tests too run PostgreSQL beside gRPC calls)
from tests.cluster.machine import cluster
from tests.cluster.releases import Release


@pytest.fixture(scope="session")
def built():
    return Path(os.environ["CROUPIER_CLUSTER_DIR"]).resolve()


@pytest.fixture(scope="session")
def plane(built):
    with cluster(built, Path(tempfile.mkdtemp(prefix="logs-", dir=built))) as running:
        yield running


@pytest.fixture
def release(plane, tmp_path):
    """A namespace under the restricted Pod Security level, for one release named croupier."""
    release = Release(plane, tmp_path)
    yield release
    print(release.report())
    release.kubectl("delete", "namespace", release.namespace, "--wait=false")
