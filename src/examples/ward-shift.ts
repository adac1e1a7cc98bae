// Four nurses and sixteen patients for twelve hours, and three ideas for getting medications out on time.
import { produce } from "immer";
import type { Log } from "../engine/log/log";
import { mine } from "../engine/mining/mine";
import { DEFAULT_SETTINGS } from "../engine/model/mining-record";
import { emptyProject, type Project } from "../engine/project/document/project";
import { asShift, guessMedicationTasks } from "../engine/project/edit/as-shift";
import { withModel } from "../engine/project/edit/with-model";
import { handsOf } from "../engine/protocol/bound";
import { fiveMoments } from "../engine/protocol/hands";
import { NO_PROTOCOL } from "../engine/protocol/protocol";
import { vocabularyOfModel } from "../engine/protocol/vocabulary";
import type { Scenario } from "../engine/simulation/scenario/scenario";
import type { Shift } from "../engine/simulation/scenario/shift";

export function wardShiftProject(log: Log, { nurses = 4, patients = 16 } = {}): Project {
  const [bundled, unbundled] = ["bundled", "unbundled"].map((value) =>
    mine(log, { ...DEFAULT_SETTINGS, style: { attribute: "approach", values: [value] } }),
  );
  const all = mine(log, DEFAULT_SETTINGS);
  const visits = [all, bundled, unbundled].reduce(
    (project, model) => withModel(project, model, "ward"),
    emptyProject(""),
  );
  // Each visit of a nurse who bundles holds all that the patient needs, so her model says what that is.
  const project = asShift(visits, bundled, { nurses, patients, medicationTasks: guessMedicationTasks(all) });
  const today = produce(project.scenarios[0], (draft) => {
    draft.name = "As today";
    for (const [nurse, member] of draft.cast.entries())
      member.model = (nurse % 2 === 0 ? bundled : unbundled).id;
  });
  const idea = (id: string, name: string, change: (scenario: Scenario, shift: Shift) => void) =>
    produce({ ...today, id, name }, (draft) => void (draft.kind === "shift" && change(draft, draft.shift)));
  const scenarios = [
    today,
    idea("bundled", "Everyone bundles care", ({ cast }) => {
      for (const member of cast) member.model = bundled.id;
    }),
    idea("cabinet", "A second cabinet", (_, { equipment }) => void equipment[0].units++),
    idea(
      "protected",
      "No interruptions during the round",
      (_, shift) => void Object.assign(shift, { protectsRounds: true }),
    ),
  ];
  const sites = project.sites.filter(({ id }) => id === today.site);
  return {
    ...project,
    sites,
    scenarios,
    protocol: { standards: fiveMoments(handsOf(NO_PROTOCOL, vocabularyOfModel(all))) },
  };
}
