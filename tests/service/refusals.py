from contextlib import contextmanager

import pytest

from croupier.client import ServiceError


@contextmanager
def refused(reason, words=None):
    with pytest.raises(ServiceError, match=words) as caught:
        yield
    assert caught.value.reason == reason
