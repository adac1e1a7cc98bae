import { dequal } from "dequal";
import type { Project } from "./project";

/** The project with the results of another state of itself, unless they may quote values that now have aliases. */
export function withResultsOf(project: Project, { results, logs }: Project): Project {
  const isSafe = dequal(logs.at(0)?.people, project.logs.at(0)?.people);
  return results && results !== project.results && isSafe ? { ...project, results } : project;
}
