"""Writes the files that repeat the version of core_rs/Cargo.toml, under the folder given."""

import re
import sys
import tomllib
from pathlib import Path

# Each pattern matches the text just before a version.
_CLIENT = r'"name": "croupier-client",\s+"version": "'
_ENGINE = r'"name": "croupier-engine",\s+"version": "'
_PLACES = {
    "deploy/helm/croupier/Chart.yaml": ["^version: ", '^appVersion: "'],
    "clients/typescript/package.json": [_CLIENT],
    "clients/engine/package.json": [_ENGINE],
    "clients/package-lock.json": [_CLIENT, _ENGINE],
}


def main(out: Path) -> None:
    workspace = tomllib.loads(Path("core_rs/Cargo.toml").read_text(encoding="utf-8"))["workspace"]
    version = workspace["package"]["version"]
    for name, patterns in _PLACES.items():
        text = Path(name).read_text(encoding="utf-8")
        for pattern in patterns:
            text, count = re.subn(rf'({pattern})[^"\s]+', rf"\g<1>{version}", text, flags=re.M)
            if count != 1:
                sys.exit(f"{name} has {count} versions after {pattern}, and should have one")
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
