"""Prints the kind of each parameter of each cause, as the JSON that the web table reads."""

import json

from croupier._core import wordings

if __name__ == "__main__":
    causes = (cause for _, listed in wordings() for cause in listed)
    rows = (f'  "{code}": {json.dumps(kinds)}' for code, _, kinds in causes)
    print("{\n" + ",\n".join(dict.fromkeys(rows)) + "\n}")
