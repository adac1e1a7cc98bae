import { defineConfig } from "vite";
import { licences } from "./vite.licences.ts";

// Faker's names come in as a list.
const notices = licences(["@faker-js/faker"]);

export default defineConfig({
  publicDir: false,
  plugins: [notices.collect(), notices.file],
  // Finding and loading the libraries file by file would double the time that every command takes to start.
  ssr: { noExternal: true },
  build: { ssr: "src/cli/understudy.ts", outDir: "dist/cli", target: "node20", emitAssets: true },
});
