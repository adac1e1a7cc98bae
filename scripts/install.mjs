// Installs the packages when they are missing or older than the lock file.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Without scripts, because ours would build everything, and the command that follows builds what it needs.
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}
