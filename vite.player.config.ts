// The offline player: one HTML file with its script, styles and font inside. The studio fills in a run and saves it.
// It is built first, so that the studio's offline copy includes it.
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { NO_EVAL } from "./vite.no-eval.ts";

export default defineConfig({
  root: "src/studio/player",
  plugins: [react(), viteSingleFile()],
  resolve: { alias: NO_EVAL },
  build: {
    outDir: "../../../dist/studio",
    emptyOutDir: true,
    rolldownOptions: { input: "src/studio/player/player.html" },
  },
});
