// The offline player: one HTML file with its script, styles and font inside. The studio fills in a run and saves it.
// It is built first, so that the studio's offline copy includes it.
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  root: "src/studio/player",
  plugins: [react(), viteSingleFile()],
  build: {
    outDir: "../../../dist/studio",
    emptyOutDir: true,
    rolldownOptions: { input: "src/studio/player/player.html" },
  },
});
