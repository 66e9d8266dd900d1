"""Writes CSV that a spreadsheet opens safely, whatever text users have put in it."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TextIO

from croupier._library.text import visible


class SpreadsheetWriter:
    def __init__(self, file: TextIO, headings: Sequence[str]) -> None:
        file.write("\ufeff")  # Without a byte order mark, Excel does not read UTF-8.
        self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self._writer.writerow(headings)

    def write(self, rows: Iterable[Iterable[object]]) -> None:
        self._writer.writerows(
            [_text(it) if isinstance(it, str) else it for it in row] for row in rows
        )


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    text = visible(text)
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return "'" * is_formula + text
