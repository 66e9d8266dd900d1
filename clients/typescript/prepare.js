// npm does not install the tools of a folder that another project installs, so this does.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("../node_modules/typescript")) {
  // The other project's own flags are inherited, unless they are overridden.
  const flags = "--prefix . --include=dev --global=false --engine-strict=false --ignore-scripts";
  execSync(`npm ci ${flags} --no-audit --no-fund --loglevel=error`, {
    cwd: "..",
    stdio: "inherit",
  });
}
