// Builds a copy that has never been built. npm prepares a git dependency twice, and once is enough.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("dist/engine/index.d.ts")) execSync("npm run build", { stdio: "inherit" });
