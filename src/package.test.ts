import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { subset } from "semver";
import { expect, test } from "vitest";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));

test("every Node version that the package admits is one that its tools accept", () => {
  const admitted = json("package.json").engines.node;
  const needs = Object.entries(json("package-lock.json").packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional,
  );
  const refusing = (range) => needs.filter(([, { engines }]) => !subset(range, engines.node));
  expect(refusing(admitted).map(([name]) => name)).toEqual([]);
  expect(refusing(">=20.19")).not.toEqual([]);
});

test.skipIf(!existsSync(".git"))("a checkout has the same line ends on Windows", () => {
  const converted = execFileSync(
    "git",
    ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:package.json"],
    { encoding: "utf8" },
  );
  expect(converted).toMatch(/^\{\n/);
});

test("the studio's notices name what is bundled in its workers, and the player and the command carry their own", () => {
  const notices = readFileSync("dist/studio/licences.txt", "utf8");
  const bundled = ["react", "ensure-string", "fflate", "saxen", "elkjs", "workbox-precaching"];
  for (const name of [...bundled, "@fontsource-variable/inter"]) expect(notices).toContain(`\n${name} `);
  const [, inPlayer] = /<pre id="licences"[^>]*>([^<]+)/.exec(
    readFileSync("dist/studio/player.html", "utf8"),
  );
  for (const name of ["react", "three", "@xyflow/react"]) expect(inPlayer).toContain(`\n${name} `);
  expect(inPlayer).toContain("Permission is hereby granted");
  for (const name of ["commander", "zod", "papaparse"])
    expect(readFileSync("dist/cli/licences.txt", "utf8")).toContain(`\n${name} `);
});
