// One older person in a flat, living by an assumed routine.

import { tracedBehaviours } from "../engine/analysis/as-log/traced-log";
import { DAY_MS, HOUR_MS } from "../engine/calendar";
import type { Log } from "../engine/log/log";
import { emptyProject, type Project } from "../engine/project/document/project";
import { withModel } from "../engine/project/edit/with-model";
import { resolveScenario } from "../engine/simulation/resolve";
import { playedThrough } from "../engine/simulation/run";
import type { Incident } from "../engine/simulation/scenario/incident";
import { withRole } from "../engine/simulation/scenario/scenario";
import { RESIDENTS, type ResidentName } from "./catalogue";
import { residentModel } from "./residents";

const DIARY_DAYS = 56;

/** Something for the monitor to find, on the third afternoon. */
const A_FALL: Incident = {
  id: "fall",
  kind: "fall",
  member: "resident",
  when: { afterMs: 2 * DAY_MS + 16 * HOUR_MS },
  lastsMs: 5 * HOUR_MS,
  where: "kitchen",
};

export function homeAloneProject(resident: ResidentName = "regular"): Project {
  const title = RESIDENTS.find(({ name }) => name === resident)?.title ?? resident;
  const project = withModel(emptyProject(title), residentModel(resident, title), "home");
  return {
    ...project,
    scenarios: project.scenarios.map((scenario) => ({ ...scenario, kind: "home", incidents: [A_FALL] })),
  };
}

/** The diary that an observer would have kept of her, in other weeks than those that are played. */
export function homeAloneDiary(project: Project, days = DIARY_DAYS): Log {
  const { site, cast, startMs, observationName } = project.scenarios[0];
  const scenario = {
    kind: "home" as const,
    id: "diary",
    name: "Diary",
    site,
    cast: withRole({ cast }, "resident"),
    startMs,
    observationName,
    objects: [],
    seed: 0,
    length: { ms: days * DAY_MS },
  };
  const resolved = resolveScenario(project, scenario);
  return tracedBehaviours(resolved, playedThrough(resolved));
}
