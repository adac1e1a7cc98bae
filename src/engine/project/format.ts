import type { Project } from "./project";

export const PROJECT_FORMAT = "understudy-project";

export const MODEL_FORMAT = "understudy-model";

type Saved = Record<string, unknown>;

/** The first takes version 1 to version 2, and so on. They only ever go forward. */
export const MIGRATIONS: ((saved: Saved) => Saved)[] = [
  // Version 2 has the same shape, with aliases in place of people. `openSaved` puts them in once the shape is checked.
  (saved) => saved,
];

export const VERSION = MIGRATIONS.length + 1;

export const FIRST_WITH_ALIASES = 2;

/** Other programs read model files, so their version rises only when what a run reads changes. */
export const MODEL_VERSION = 1;

/** For the browser's own storage, where speed matters and nobody reads the text. */
export function compactProjectFile(project: Project): string {
  return JSON.stringify({ format: PROJECT_FORMAT, version: VERSION, ...project });
}
