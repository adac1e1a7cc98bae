import { MIGRATIONS } from "./migrations";
import type { Project } from "./project";

export const PROJECT_FORMAT = "understudy-project";

export const MODEL_FORMAT = "understudy-model";

export const VERSION = MIGRATIONS.length + 1;

export const FIRST_WITH_ALIASES = 2;

/** Other programs read model files, so their version rises only when what a run reads changes. */
export const MODEL_VERSION = 2;

/** For the browser's own storage, where speed matters and nobody reads the text. */
export function compactProjectFile(project: Project): string {
  return JSON.stringify({ format: PROJECT_FORMAT, version: VERSION, ...project });
}
