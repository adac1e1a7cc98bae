import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  // The types beside it are built apart, because that is slow, and must outlast this build.
  build: { ssr: "src/engine/index.ts", outDir: "dist/engine", emptyOutDir: false, target: "node20" },
});
