// What an export holds of the source files: which columns, and which of their values.
import { z } from "zod";
import { isoLocal } from "../../log/format-time";
import { isAlias } from "../../log/people/aliases";
import { OTHER } from "../../mining/questions/inputs";
import { isBuiltInStep } from "../../mining/routine/behaviour-steps";
import type { Input } from "../../model/input";
import { columnOfInput } from "../../model/input";
import type { Model } from "../../model/model";
import { withoutOutline } from "../../model/section";
import { minedNameOf } from "../../model/task";
import { listsOfTasks, NO_PROTOCOL } from "../../protocol/protocol";
import type { Trace } from "../../simulation/trace/trace";
import { compareText, counted, formatCount, listed } from "../../text";
import {
  BROUGHT_IN,
  contentsOf,
  heldValues,
  listsAnswers,
  modelsIn,
  type ValueHolders,
  valuesInPopulation,
} from "../document/column-values";

export const carriedSchema = z
  .array(
    z.object({
      column: z.string(),
      values: z.array(z.string()),
      typical: z
        .literal(true)
        .optional()
        .describe("It also holds the order of these in one typical observation."),
    }),
  )
  .describe("The columns of the observations whose values this file holds. It has no effect on a run.");

/** Only the offline player has any observations `actedOut`. */
export type Carried = (z.infer<typeof carriedSchema>[number] & { actedOut?: number })[];

const MOST_VALUES_SAID = 4;
const MOST_VALUES_IN_BRIEF = 2;
const LONGEST_IN_BRIEF = 240;
const FEWEST_DESCRIBED = 5;

/** A task that was renamed in the editor still has its name from the data in its id. */
const minedNamesIn = (models: Model[]): string[] =>
  models
    .flatMap(contentsOf)
    .flatMap((content) =>
      content.tasks.flatMap((task) => (isBuiltInStep(content, task) ? [] : (minedNameOf(task.id) ?? []))),
    );

const hasTypical = (models: Model[]): boolean =>
  models.flatMap(contentsOf).some(({ procedures }) => procedures.some(({ typical }) => typical?.length));

function taskNamesBesideModels(holders: ValueHolders): string[] {
  const cleaned = (holders.logs ?? [])
    .flatMap(({ cleaning }) => cleaning)
    .flatMap((step) => ("tasks" in step ? step.tasks : "task" in step ? [step.task] : []));
  return [...cleaned, ...listsOfTasks(holders.protocol ?? NO_PROTOCOL).flat(), ...(holders.taskNames ?? [])];
}

/** A model is named after its filters, and one of a working style after its values too: "ward is East, role: RN". */
function valuesInName({ id, name }: Model): [string, string[]][] {
  const style = /^model:(.+)/s.exec(id)?.[1];
  const population = style ? name.replace(`, ${style}`, "").replace(style, "") : name;
  return [population, style?.replace(": ", " is ") ?? ""].flatMap(valuesInPopulation);
}

/** The names of a real home's sensors, and the time of each activity that the user corrected. */
function ofSensorLogs({ logs = [], sites = [] }: ValueHolders): [string, string[]][] {
  const said = logs.flatMap(({ sensing, restingSensing }) => sensing ?? restingSensing ?? []);
  const named = [
    ...said.flatMap(({ sensors }) => sensors),
    ...sites.flatMap(({ loggedNames = [] }) => loggedNames),
  ];
  const bouts = said.flatMap(({ corrections }) => corrections.flatMap(({ was, now }) => was ?? now ?? []));
  return [
    ["sensor", named.map(({ name }) => name)],
    ["corrected activity", bouts.map(({ activity, startMs }) => `${activity} at ${isoLocal(startMs)}`)],
  ];
}

/** The tasks come first, under `taskColumn`. */
export function carriedBy(holders: ValueHolders, taskColumn = taskColumnOf(holders)): Carried {
  const held = heldValues(holders);
  for (const [column, values] of modelsIn(holders).flatMap(valuesInName)) {
    const known = held.get(column) ?? [];
    // A name's list is cut at each comma, also at one inside a value.
    held.set(column, [
      ...known,
      ...values.filter((value) => !known.some((each) => each.split(/, | or /).includes(value))),
    ]);
  }
  const [own, broughtIn] = [false, true].map((is) =>
    modelsIn(holders).filter(({ id }) => id.startsWith(BROUGHT_IN) === is),
  );
  const columns: [column: string, values: string[], isTypical?: boolean][] = [
    [taskColumn, [...minedNamesIn(own), ...taskNamesBesideModels(holders)], hasTypical(own)],
    ["task of another project", minedNamesIn(broughtIn), hasTypical(broughtIn)],
    ...held,
    ...ofSensorLogs(holders),
  ];
  return columns
    .map(([column, values, isTypical], index) => ({
      column,
      values: [...new Set(values)]
        .filter((value) => value !== OTHER)
        .sort((a, b) => Number(a) - Number(b) || compareText(a, b)),
      ...(isTypical && { typical: true as const }),
      ...(index === 0 && !!holders.actedOut && { actedOut: holders.actedOut }),
    }))
    .filter(({ values }) => values.length > 0);
}

export function taskColumnOf({ logs = [] }: ValueHolders): string {
  if (logs.at(0)?.sensing) return "inferred activity";
  const names = logs
    .at(0)
    ?.files.flatMap(({ mapping }) => (mapping.layout === "steps" ? mapping.task : "task"));
  return [...new Set(names ?? ["task"])].join(" and ");
}

/** What a model file holds: nothing of how the model was mined, and no sections or typical observation. */
export const asRun = ({ mining: _, ...model }: Model): Model => ({
  ...model,
  procedures: model.procedures.map(withoutOutline),
});

/** The inputs whose answers a question lists, as "Actual or Mock?" does. */
function inputsInNames(model: Model): Input[] {
  const points = model.procedures.flatMap(({ nodes }) => nodes).filter((node) => node.kind === "decision");
  return model.inputs.filter((input) =>
    points.some((point) => listsAnswers(point, input.id, input.choices ?? [])),
  );
}

/** What a table of transitions holds: tasks and rules, but no table of inputs. */
export const asWritten = (model: Model): Model => ({
  ...asRun(model),
  inputs: inputsInNames(model),
  inputTables: [],
  habits: undefined,
});

/** What a list of the graph's arrows holds: tasks, but no rules. */
export const asDrawn = (model: Model): Model => ({ ...asWritten(model), procedures: [] });

/** What a picture of the graph holds: tasks, sections and the typical observation, but no rules. */
export const asPictured = (model: Model): Model => ({
  ...asWritten(model),
  procedures: model.procedures.map((procedure) => ({ ...procedure, nodes: [] })),
});

/** What a record of a run holds: as much of each model as `held` keeps, and the values that were drawn. */
export function heldByRun(models: Model[], { agents }: Trace, held = asDrawn): ValueHolders {
  return {
    models: [...new Set(models)].map(held),
    drawn: agents.flatMap(({ inputs }) =>
      [...new Set(inputs)].flatMap((values) => [...values].map(([input, value]) => ({ input, value }))),
    ),
  };
}

/** "Enter, Leave, Scan, Wash and 12 more", or "aliases only". */
export function valuesText(values: string[], most = MOST_VALUES_SAID): string {
  if (values.every(isAlias)) return "aliases only";
  const more = values.length - most;
  return listed(more > 1 ? [...values.slice(0, most), `${formatCount(more)} more`] : values);
}

/** "holds no rows of your data", unless it acts some out. */
export function rowsHeld(carried: Carried, of = "your data"): string {
  const actedOut = carried.at(0)?.actedOut;
  if (!actedOut) return `holds no rows of ${of}`;
  return `acts out ${actedOut === 1 ? "one observed sequence" : counted(actedOut, "observed sequence")} (tasks and their lengths, with no name, date or other column) and holds no other rows`;
}

/** In `brief`, values are given only while they are quick to read. */
export function carriedSentence(carried: Carried, { subject = "It", brief = false } = {}): string {
  if (carried.length === 0) return `${subject} holds no rows of your data, and quotes from no column.`;
  const most = brief ? MOST_VALUES_IN_BRIEF : MOST_VALUES_SAID;
  const said = (isShort: boolean) =>
    carried.map(({ column, values }) => {
      const isCounted = isShort && !values.every(isAlias);
      return `“${column}” (${isCounted ? counted(values.length, "value") : valuesText(values, most)})`;
    });
  const columns = said(brief && said(false).join().length > LONGEST_IN_BRIEF);
  const order = carried.some(({ typical }) => typical) ? " It shows one real sequence of tasks." : "";
  return `${subject} ${rowsHeld(carried)}, but it quotes from ${listed(columns)}.${order}`;
}

/** How many combinations of values in the models' tables describe so few observations that they might be recognised. */
export function rareCombinations(holders: ValueHolders): number {
  const rows = modelsIn(holders)
    .flatMap(({ inputTables }) => inputTables)
    .filter(({ inputs }) => inputs.some((id) => columnOfInput(id) !== undefined))
    .flatMap((table) => table.rows.filter(({ count }) => count < FEWEST_DESCRIBED));
  return new Set(rows.map(({ values }) => JSON.stringify(values))).size;
}
