import os
import subprocess
import sys

import pytest


class Environment:
    """A new virtual environment, whose commands have nothing else on their path."""

    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "venv/bin"
        subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)

    def install(self, *arguments, may_compile=False):
        path = {} if may_compile else {"PATH": str(self.bin)}
        command = [self.bin / "pip", "install", "--quiet", *arguments]
        subprocess.run(command, cwd=self.folder, env=os.environ | path, check=True)

    def start(self, line, **options):
        env = {"PATH": str(self.bin), "HOME": str(self.folder)}
        return subprocess.Popen(line.split(), cwd=self.folder, env=env, text=True, **options)

    def run(self, line):
        with self.start(line, stdout=subprocess.PIPE) as process:
            printed, _ = process.communicate()
        assert process.returncode == 0
        return printed


@pytest.fixture
def environment(tmp_path):
    return Environment(tmp_path)
