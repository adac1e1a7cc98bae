// What the service worker of the built studio downloads for use offline.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const MOST_BYTES = 9_000_000;

const built = (path) => readFileSync(`dist/studio/${path}`);

function precached() {
  const listed = [...String(built("sw.js")).matchAll(/\burl:"([^"]+)"/g)].map(([, path]) => path);
  return [...new Set(listed)];
}

test("the offline copy holds the page, the worker and the player in 9 MB", () => {
  const paths = precached();
  expect(paths).toEqual(expect.arrayContaining(["index.html", "player.html"]));
  expect(paths.filter((path) => path.startsWith("assets/worker-"))).toHaveLength(1);
  expect(paths.reduce((bytes, path) => bytes + built(path).length, 0)).toBeLessThanOrEqual(MOST_BYTES);
});

test("engine code that both the page and the worker use is shipped once", () => {
  const scripts = precached().filter((path) => path.endsWith(".js"));
  // A field of the model's schema.
  const declaring = scripts.filter((path) => /\bpruneBelow:\w+\(\)/.test(built(path)));
  expect(declaring).toHaveLength(1);
});
