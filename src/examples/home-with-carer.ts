// A frail older person in a flat, with a carer twice a day, family at the weekend, and a cat.

import { DAY_MS, HOUR_MS } from "../engine/calendar";
import { emptyProject, type Project } from "../engine/project/document/project";
import { withNewcomer } from "../engine/project/edit/household";
import { withModel } from "../engine/project/edit/with-model";
import { INCIDENT_TRAITS, type Incident } from "../engine/simulation/scenario/incident";
import { companion } from "./companions";
import { LIFESTYLES, residentModel } from "./residents";

const fall = (day: number, hour: number, where: string, afterFall: Incident["afterFall"]): Incident => ({
  ...{ id: `fall on day ${day}`, kind: "fall", member: "resident", where, afterFall },
  when: { afterMs: (day - 1) * DAY_MS + hour * HOUR_MS },
  lastsMs: 2 * INCIDENT_TRAITS.fall.lastsMs,
});

/** One for the monitor, one that the carer comes upon first, and one that a cat and a stirring body disguise. */
const FALLS = [
  fall(3, 13.5, "bathroom", "still"),
  fall(6, 17.5, "kitchen", "crawls"),
  fall(10, 5, "bedroom", "stirs"),
];

export function homeWithCarerProject(): Project {
  // The carer gives the morning and evening doses, and she takes the one between.
  const routine = residentModel({ ...LIFESTYLES.frail, medication: [14] }, "Resident’s day");
  const alone = withModel(emptyProject("Home with a carer"), routine, "home");
  const [{ id }] = alone.scenarios;
  const project = (["carer", "family", "cat"] as const).reduce(
    (now, name) => withNewcomer(now, id, companion(name)),
    alone,
  );
  return {
    ...project,
    scenarios: project.scenarios.map((scenario) => ({ ...scenario, kind: "home", incidents: FALLS })),
  };
}
