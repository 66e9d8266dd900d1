class CommandError(Exception):
    """Ends a command with this message on standard error and a non-zero exit."""
