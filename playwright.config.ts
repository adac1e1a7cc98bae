import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.mjs";

const port = Number(process.env.UNDERSTUDY_TEST_PORT ?? 4317);

export default defineConfig({
  testDir: "e2e",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // WebGL runs in software on test machines, and one page already fills two cores.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    // Each test would otherwise download the whole offline copy.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: { command: `node dist/cli/understudy.js serve --port ${port}`, port },
});
