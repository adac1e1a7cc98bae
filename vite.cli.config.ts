import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: { ssr: "src/cli/understudy.ts", outDir: "dist/cli", target: "node20" },
});
