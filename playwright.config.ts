import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.mjs";

const port = Number(process.env.UNDERSTUDY_TEST_PORT ?? 4317);

export default defineConfig({
  testDir: "e2e",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    // The same layout in a quarter of the pixels, which are all drawn in software.
    deviceScaleFactor: 0.5,
    // Each test would otherwise download the whole offline copy.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    // WebGL still works, in software. The page around it is drawn far sooner than through an emulated graphics card.
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
  },
  webServer: { command: `node dist/cli/understudy.js serve --port ${port}`, port },
});
