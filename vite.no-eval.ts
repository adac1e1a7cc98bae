import { fileURLToPath } from "node:url";

const standIn = (name: string): string =>
  fileURLToPath(new URL(`src/studio/no-eval/${name}`, import.meta.url));

/** These two try eval as they load, which the policies of the studio and the player bar and log as an error. */
export const NO_EVAL = [
  { find: /^zod$/, replacement: standIn("zod.ts") },
  { find: "@stdlib/assert-has-generator-support", replacement: standIn("has-generator-support.cjs") },
];
