import json
import os
import subprocess


def npm(folder, *arguments, env=None):
    flags = ["--no-audit", "--no-fund", "--engine-strict"]
    subprocess.run(["npm", *arguments, *flags], cwd=folder, env=env, check=True)


def oldest_node(package, project):
    """Installs the oldest Node that a package claims. Returns its version and its environment."""
    claimed = json.loads((package / "package.json").read_text())["engines"]["node"]
    oldest = f"{claimed.removeprefix('>=')}.0"
    npm(project, "install", f"node@{oldest}", "npm@9")
    return oldest, os.environ | {"PATH": f"{project}/node_modules/.bin:{os.environ['PATH']}"}
