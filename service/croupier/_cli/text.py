"""Text for a terminal."""

import unicodedata


def aligned(rows: list[list[str]]) -> list[str]:
    """The first column to the left, and the others to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]


def printable(name: str) -> str:
    """Control characters in a name must not reach a terminal."""
    return "".join("?" if unicodedata.category(letter) == "Cc" else letter for letter in name)
