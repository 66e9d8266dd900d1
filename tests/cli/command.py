"""Runs the command line, and checks how it ends."""

from tests.tournaments.running import command


def output_of(*arguments):
    """The output of a command that must succeed with nothing on standard error."""
    status, output, errors = command(*arguments)
    assert (status, errors) == (0, "")
    return output
