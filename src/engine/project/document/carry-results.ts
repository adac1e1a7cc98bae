import { dequal } from "dequal";
import type { Project } from "./project";

/**
 * The project with the suggested layout of another state of itself, and with its results unless they may quote values
 * that now have aliases.
 */
export function withResultsOf(project: Project, { results, suggestion, logs }: Project): Project {
  const isSafe = dequal(logs.at(0)?.people, project.logs.at(0)?.people);
  const carried = results && results !== project.results && isSafe ? { ...project, results } : project;
  return suggestion && suggestion !== project.suggestion ? { ...carried, suggestion } : carried;
}
