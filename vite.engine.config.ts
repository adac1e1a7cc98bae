import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: { ssr: "src/engine/index.ts", outDir: "dist/engine", target: "node20" },
});
