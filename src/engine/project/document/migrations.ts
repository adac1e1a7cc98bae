// Each takes a saved project to the next version. They only ever go forward, and are given files that nothing has
// checked yet, so whatever is not as expected is passed on for the schema to refuse.

import { sourcesUnder } from "../../model/lineage";
import { minedNameOf, type TaskId } from "../../model/task";
import { guessStaging } from "../../site/staging";

type Saved = Record<string, unknown>;

const isSaved = (value: unknown): value is Saved => typeof value === "object" && value !== null;

const itemsIn = (list: unknown): Saved[] => (Array.isArray(list) ? list.filter(isSaved) : []);

const withEach = (list: unknown, change: (item: Saved) => Saved): unknown =>
  Array.isArray(list) ? list.map((item) => (isSaved(item) ? change(item) : item)) : list;

/** Version 2 has the same shape, with aliases in place of people. `openSaved` puts them in once the shape is checked. */
const withAliases = (saved: Saved): Saved => saved;

/** In version 3 a scenario states its kind, each of its cast her role, and an incident whom it befalls. */
function withKindsAndRoles(saved: Saved): Saved {
  const routines = new Set([
    ...itemsIn(saved.models).flatMap(({ id, routine }) => (routine ? [id] : [])),
    ...itemsIn(saved.versions).flatMap(({ id, model }) => (isSaved(model) && model.routine ? [id] : [])),
  ]);
  function stated(scenario: Saved, hasRoutine: (model: unknown) => boolean): Saved {
    const cast = itemsIn(scenario.cast);
    const kind = scenario.shift ? "shift" : cast.some(({ model }) => hasRoutine(model)) ? "home" : "visits";
    function roleOf({ model, figure }: Saved): string {
      if (kind === "shift") return "nurse";
      if (kind === "home" ? hasRoutine(model) : figure === "elder") return "resident";
      return figure === "nurse" ? "nurse" : "other";
    }
    const withRoles = (members: unknown) =>
      withEach(members, (member) => ({ ...member, role: roleOf(member) }));
    const befalling = (incident: Saved) =>
      incident.kind === "dead-sensor" ? incident : { ...incident, member: cast.at(0)?.id };
    return {
      ...scenario,
      kind,
      cast: withRoles(scenario.cast),
      ...("offDuty" in scenario && { offDuty: withRoles(scenario.offDuty) }),
      ...("incidents" in scenario && { incidents: withEach(scenario.incidents, befalling) }),
    };
  }
  // What is set aside was made while its model was of the other kind.
  const setAside = withEach(saved.setAside, (aside) => ({
    ...aside,
    scenarios: withEach(aside.scenarios, (each) =>
      stated(each, (model) => routines.has(model) !== (model === aside.model)),
    ),
  }));
  return {
    ...saved,
    scenarios: withEach(saved.scenarios, (each) => stated(each, (model) => routines.has(model))),
    ...("setAside" in saved && { setAside }),
  };
}

/** Version 4 adds habits, sections and more kinds of rewrite, which an earlier Understudy would drop. All are optional. */
const withHabits = (saved: Saved): Saved => saved;

/** In version 5 each of a log's files has its own format and mapping. */
function withOwnReadings(saved: Saved): Saved {
  const logs = withEach(saved.logs, ({ format, mapping, ...log }) => ({
    ...log,
    files: withEach(log.files, (file) => ({ ...file, format, mapping })),
  }));
  return { ...saved, logs };
}

const textsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((each) => typeof each === "string") : [];

/** The names in the source files of a task of these models, or its own if the user added it. */
function sourceNamesOf(id: string, models: Saved[]): string[] {
  const holder = models.find(({ tasks }) => itemsIn(tasks).some((task) => task.id === id));
  const task = itemsIn(holder?.tasks).find((each) => each.id === id);
  const renamings = itemsIn(isSaved(holder?.mining) && holder.mining.renamings).map(({ tasks, to }) => ({
    tasks: textsIn(tasks),
    to: String(to),
  }));
  const sources = [id, ...textsIn(task?.standsFor)].flatMap((each) =>
    sourcesUnder(each as TaskId, renamings),
  );
  return sources.map((source) => minedNameOf(source) ?? String(task?.name ?? source));
}

/** In version 6 a study's orders are standards of the project's protocol, which names tasks as the source files do. */
function withStandards(saved: Saved): Saved {
  if (!isSaved(saved.study)) return saved;
  const { orders, headline, ...study } = saved.study;
  const models = [...itemsIn(saved.models), ...itemsIn(itemsIn(saved.versions).map(({ model }) => model))];
  const namesOf = (ids: unknown) => [...new Set(textsIn(ids).flatMap((id) => sourceNamesOf(id, models)))];
  const standards = itemsIn(orders).map(({ name, earlier, later }, index) => ({
    ...{ id: `order-${index}`, name, kind: "before" },
    ...{ tasks: namesOf(earlier), of: namesOf(later) },
  }));
  return {
    ...saved,
    study: {
      ...study,
      headline: typeof headline === "string" ? headline.replace(/^order:/, "standard:order-") : headline,
    },
    ...(standards.length > 0 && { protocol: { standards } }),
  };
}

function withKit(task: Saved): Saved {
  const { id, name, staging } = task;
  if (!isSaved(staging)) return task;
  const guess = guessStaging(minedNameOf(String(id) as TaskId) ?? String(name));
  // A task that the user has put somewhere else does not take her through the door.
  const { inside, ...rest } = guess.kit ?? {};
  const kit = inside !== undefined && guess.place === staging.place ? { ...rest, inside } : rest;
  return Object.keys(kit).length > 0 ? { ...task, staging: { kit, ...staging } } : task;
}

/** Version 7 adds a story, job titles, and moments that are tied to visits. Each task gets the kit that its name suggests. */
function withKits(saved: Saved): Saved {
  const inTasks = (holder: Saved) => ({ ...holder, tasks: withEach(holder.tasks, withKit) });
  const inModel = ({ mining, ...model }: Saved) => ({
    ...inTasks(model),
    ...(mining !== undefined && {
      mining: isSaved(mining) && isSaved(mining.base) ? { ...mining, base: inTasks(mining.base) } : mining,
    }),
  });
  const versions = withEach(saved.versions, (each) =>
    isSaved(each.model) ? { ...each, model: inModel(each.model) } : each,
  );
  return { ...saved, models: withEach(saved.models, inModel), ...("versions" in saved && { versions }) };
}

/**
 * Version 8 adds households, alarm rules and sensor logs, which are all optional. A home's study now tries more sorts of
 * incident, so one with results for someone living alone keeps to those that gave them.
 */
function withHouseholds(saved: Saved): Saved {
  const { results, study = { runs: 8, seed: 1, tasks: [] } } = saved;
  const isOfAHome = isSaved(results) && isSaved(results.comparison) && results.comparison.kind === "home";
  const isAlone = itemsIn(saved.scenarios).every(
    ({ kind, cast }) => kind !== "home" || itemsIn(cast).length === 1,
  );
  return isOfAHome && isAlone && isSaved(study)
    ? { ...saved, study: { ...study, afterFall: ["still"], wandersOut: false, wandersAtAnyHour: true } }
    : saved;
}

export const MIGRATIONS = [
  withAliases,
  withKindsAndRoles,
  withHabits,
  withOwnReadings,
  withStandards,
  withKits,
  withHouseholds,
];
