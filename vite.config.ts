import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  plugins: [react()],
  worker: { format: "es" },
  // three and ELK are each one large chunk, loaded only by the screen that needs it.
  build: { outDir: "dist/studio", chunkSizeWarningLimit: 1600 },
  test: { include: ["src/**/*.test.ts"], testTimeout: 60_000 },
});
