// Each takes a saved project to the next version. They only ever go forward, and are given files that nothing has
// checked yet, so whatever is not as expected is passed on for the schema to refuse.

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

export const MIGRATIONS = [withAliases, withKindsAndRoles, withHabits, withOwnReadings];
