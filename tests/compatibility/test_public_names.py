"""Each public Python name is a promise, so adding one is deliberate and none may go."""

import inspect
from pathlib import Path

import croupier
from croupier import client, envs

PROMISED = Path(__file__).with_name("public_names.txt")


def public_names():
    for module in (croupier, client, envs):
        for name in module.__all__:
            yield (path := f"{module.__name__}.{name}")
            if inspect.isclass(value := getattr(module, name)):
                members = {*dir(value), *inspect.get_annotations(value)} - {*dir(Exception)}
                yield from (f"{path}.{member}" for member in members if member[0] != "_")


def test_the_public_names_are_those_promised():
    assert sorted(public_names()) == PROMISED.read_text().split()
