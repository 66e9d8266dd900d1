class CommandError(Exception):
    """Ends a command, which prints this message to standard error and exits with status 1."""
