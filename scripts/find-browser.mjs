// Finds a Chromium or Chrome for the browser tests. With --install, installs one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell comes first: it opens each page sooner than a whole browser does.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((folder) =>
    process.env[folder] ? join(process.env[folder], "Google", "Chrome", "Application", "chrome.exe") : [],
  ),
];

const onPath = (names) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

export function findBrowser() {
  return [process.env.UNDERSTUDY_BROWSER, ...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

const succeeds = (command, timeout) =>
  spawnSync(command, { shell: true, stdio: "inherit", timeout }).status === 0;

if (process.argv.includes("--install") && !findBrowser()) {
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  const hasApt = process.platform === "linux" && onPath(["apt-get"]).some(existsSync);
  if (!succeeds("npx playwright install chromium --no-shell", 180_000) && hasApt) {
    const packages = "chromium-headless-shell fonts-liberation";
    succeeds(`${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${packages}`);
  }
  if (!findBrowser()) {
    console.error("No browser could be installed. Install Chrome, or set UNDERSTUDY_BROWSER to its path.");
    process.exit(1);
  }
}
