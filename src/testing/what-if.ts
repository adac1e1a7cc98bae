// Small studies, for the tests of what-if answers.
import { emptyProject } from "../engine/project/document/project";
import { withModel } from "../engine/project/edit/with-model";
import { problemsOfProject } from "../engine/project/study-of";
import { knownLog } from "./known-ward";
import { mined } from "./logs";
import { comparisonOf } from "./shifts";

export const projectOf = (model, protocol) => ({
  ...withModel(emptyProject("Ward"), model, "ward"),
  protocol,
});

/** The first of `scenarios` is the baseline. Each may have `changes`, `inputs` and a `model`. */
export function withScenarios(project, ...scenarios) {
  const [plain] = project.scenarios;
  return {
    ...project,
    scenarios: scenarios.map(({ changes, ...member }, index) => ({
      ...{ ...plain, id: `s${index}`, name: `S${index}` },
      changes: changes?.map((change, id) => ({ id: String(id), ...change })),
      cast: [{ ...plain.cast[0], ...member }],
    })),
  };
}

export const QUICK = { runs: 25, takesModelsAsTrue: true };
export const outcomesOf = (project, study = QUICK) =>
  comparisonOf(project, study).scenarios.map(({ outcomes }) => outcomes);
export const fixing = (column, value) => ({ inputs: [{ input: `attribute:${column}`, value }] });
export const messagesOf = (project) => problemsOfProject(project).map(({ message }) => message);
export const ward = projectOf(mined(knownLog(120, 1)));
