// The notices of every package that a build ships. Vite's own list misses styles and the service worker.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

const APACHE_TERMS =
  /TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION.*?END OF TERMS AND CONDITIONS/s;

/** Many packages add notices of their own to the Apache licence, whose long terms are given with the first of them. */
function withTermsOnce(sections: string[]): string[] {
  const given = new Map<string, string>();
  return sections.map((section) =>
    section.replace(APACHE_TERMS, (terms) => {
      const words = terms.replace(/\s+/g, " ");
      const first = given.get(words);
      if (first) return `(Its terms and conditions are given in full above, under ${first}.)`;
      given.set(words, section.slice(0, section.indexOf("\n")));
      return terms;
    }),
  );
}

/** Packages that share a text are listed above one copy of it. */
function noticesOf(folders: Set<string>): string {
  const packages = new Map<string, Set<string>>();
  for (const folder of [...folders].sort()) {
    const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
      .map((entry) => read(entry.name));
    const text = texts.join("\n\n") || `Published under the ${license} licence, with no notice of its own.`;
    packages.set(text, (packages.get(text) ?? new Set()).add(`${name} ${version}`));
  }
  const sections = [...packages].map(([text, names]) => `${[...names].join("\n")}\n\n${text}\n`);
  return ["Understudy includes these packages.\n", ...withTermsOnce(sections)].join(`\n${"=".repeat(80)}\n`);
}

/**
 * `collect` goes among the plugins of a build, and `text` is whole once that is bundled. `file` writes it out.
 * `unseen` are the packages that are shipped without passing through the bundler as modules.
 */
export function licences(unseen: string[]): { collect(): Plugin; file: Plugin; text(): string } {
  const folders = new Set(unseen.map((name) => resolve("node_modules", name)));
  return {
    collect: () => ({
      name: "collect-licences",
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replace(/^\0/, "").replaceAll("\\", "/"));
          if (folder) folders.add(folder[0]);
        }
      },
    }),
    file: {
      name: "licences-file",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${noticesOf(folders)}` });
      },
    },
    text: () => noticesOf(folders),
  };
}
