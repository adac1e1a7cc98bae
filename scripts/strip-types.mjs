// Lets Node import the source as it is: node --import ./scripts/strip-types.mjs FILE.ts
// Vitest's own runner reads every import through a getter, and tsx renames every closure as it is made. Either slows
// the engine's inner loops, in which the tests spend most of their time.
import { existsSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { fileURLToPath } from "node:url";

// Node imports this file a second time, on a thread of its own, for the two hooks below.
if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

const isSource = (url) => url?.startsWith("file:") && new URL(url).pathname.endsWith(".ts");

export function resolve(specifier, context, next) {
  const isOwn = specifier.startsWith(".") && isSource(context.parentURL);
  const url = isOwn && new URL(`${specifier}.ts`, context.parentURL);
  return url && existsSync(url) ? { url: url.href, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  if (!isSource(url)) return next(url, context);
  const { transformWithOxc } = await import("vite");
  const path = fileURLToPath(url);
  const { code, map } = await transformWithOxc(readFileSync(path, "utf8"), path);
  const inline = Buffer.from(JSON.stringify(map)).toString("base64");
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${inline}`;
  return { format: "module", source, shortCircuit: true };
}
