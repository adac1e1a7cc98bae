import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type Plugin } from "vitest/config";
import { CONTENT_POLICY } from "./src/cli/content-policy.ts";
import { licences } from "./vite.licences.ts";
import { NO_EVAL } from "./vite.no-eval.ts";
import { workerWithPage } from "./vite.worker.ts";

/** In the page itself, so that it holds on any static host. The development server needs inline scripts. */
const contentPolicy: Plugin = {
  name: "content-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />\n    <title>`,
    ),
};

const offline = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  manifest: {
    name: "Understudy",
    short_name: "Understudy",
    theme_color: "#0b6b68",
    background_color: "#f6f5f1",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
  workbox: {
    globPatterns: ["**/*"],
    maximumFileSizeToCacheInBytes: 8_000_000,
    clientsClaim: true,
    navigateFallback: null,
  },
});

// The font comes in through a style sheet, Faker's names as a list, and Workbox builds the service worker by itself.
const notices = licences([
  "@fontsource-variable/inter",
  "@faker-js/faker",
  ...["core", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`),
]);

export default defineConfig({
  base: "./",
  plugins: [react(), workerWithPage, contentPolicy, notices.collect(), notices.file, offline],
  resolve: { alias: NO_EVAL },

  // three and ELK are each one large chunk, loaded only by the screen that needs it. The policy bars inlined fonts.
  build: {
    outDir: "dist/studio",
    // The player's build has emptied it, and put the player there.
    emptyOutDir: false,
    chunkSizeWarningLimit: 1800,
    assetsInlineLimit: 0,
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // Files share a process, so the libraries are loaded once.
    isolate: false,
    // Otherwise each call of @stdlib's functions goes through a proxy that costs more than they do.
    deps: { interopDefault: false },
    projects: [
      {
        extends: true,
        test: {
          name: "engine",
          include: ["src/**/*.test.ts"],
          exclude: ["src/studio/**"],
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: [
            // Sampling makes many short-lived objects, which a larger nursery collects less often.
            "--min-semi-space-size=64",
            "--max-semi-space-size=64",
            "--import",
            new URL("scripts/strip-types.mjs", import.meta.url).href,
          ],
        },
      },
      // These import styles and workers, which takes Vite.
      { extends: true, test: { name: "studio", include: ["src/studio/**/*.test.ts"] } },
    ],
  },
});
