import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig, type Plugin } from "vitest/config";
import { CONTENT_POLICY } from "./src/cli/content-policy.ts";
import { NO_EVAL } from "./vite.no-eval.ts";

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

export default defineConfig({
  base: "./",
  plugins: [react(), contentPolicy, offline],
  resolve: { alias: NO_EVAL },
  worker: { format: "es" },
  // three and ELK are each one large chunk, loaded only by the screen that needs it. The policy bars inlined fonts.
  build: {
    outDir: "dist/studio",
    // The player's build has emptied it, and put the player there.
    emptyOutDir: false,
    chunkSizeWarningLimit: 1800,
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
  },
  test: {
    include: ["src/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // Files share a process, so the libraries are loaded once.
    isolate: false,
    // Otherwise each call of @stdlib's functions goes through a proxy that costs more than they do.
    deps: { interopDefault: false },
  },
});
