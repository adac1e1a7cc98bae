import { freeName } from "../model/edit/editing";
import type { Scenario } from "../simulation/scenario";
import type { Project } from "./project";

export function unusedId(stem: string, items: readonly { id: string }[]): string {
  let number = 1;
  while (items.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** The copy comes last. */
export function withCopyOf(
  project: Project,
  scenario: Scenario,
  name = `${scenario.name}, changed`,
): Project {
  const { scenarios } = project;
  return {
    ...project,
    scenarios: [
      ...scenarios,
      { ...scenario, id: unusedId("scenario", scenarios), name: freeName(name, scenarios) },
    ],
  };
}

/** Gives a scenario a copy of its plan, so that changing that leaves the others alone. */
export function withOwnPlan(project: Project, { id, name, site }: Scenario): Project {
  const { sites, scenarios } = project;
  const plan = sites.find((each) => each.id === site);
  if (!plan || !scenarios.some((other) => other.id !== id && other.site === site)) return project;
  const copy = { ...plan, id: unusedId("site", sites), name: freeName(`Plan for “${name}”`, sites) };
  return {
    ...project,
    sites: [...sites, copy],
    scenarios: scenarios.map((each) => (each.id === id ? { ...each, site: copy.id } : each)),
  };
}
