"""Escapes text from users, so that it is safe to print in a terminal."""

import re

# Matches control characters, line breaks, bidirectional overrides and lone surrogates.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    return _UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def indented(text: str) -> str:
    return "\n".join(f"  {visible(line)}" for line in text.expandtabs().splitlines())
