import shutil
from pathlib import Path

import pytest


@pytest.fixture
def bots(tmp_path):
    return shutil.copy(Path(__file__).with_name("bots.py"), tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"
