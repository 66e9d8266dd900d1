"""Users' text, made safe to show."""

import re

# Controls, line breaks, overrides of the writing direction, and what UTF-8 cannot hold.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    return _UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def indented(text: str) -> str:
    return "\n".join(f"  {visible(line)}" for line in text.expandtabs().splitlines())
