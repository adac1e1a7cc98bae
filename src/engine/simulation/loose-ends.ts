import { isKitFact } from "../kit";
import { factsIn, type ObjectAttribute, type State } from "../model/effect";
import { TYPE_OF_VALUES } from "../model/input";
import type { Model } from "../model/model";
import { isRefusal } from "../refusal";
import type { SiteFault } from "../site/checks/drawing-faults";
import type { Site } from "../site/site";
import { householdFaults } from "./home/household-faults";
import { obstacleTo } from "./home/plan-incidents";
import { resolveScenario } from "./resolve";
import { INCIDENT_TRAITS } from "./scenario/incident";
import { lineageOf } from "./scenario/object-kinds";
import { isOfKind, type ResolvedScenario } from "./scenario/resolved";
import { perceivablesIn, type Scenario, shiftOf } from "./scenario/scenario";
import { siteFaults } from "./space/site-faults";

type Need = ObjectAttribute & { type: string };

const needOf = ({ of, attribute, value }: State): Need => ({ of, attribute, type: typeof value });

/** A sentence for each effect, reaction and perceived input whose attribute is missing, or is of another type. */
export function unmetNeeds(scenario: Scenario, models: Model[]): string[] {
  const { kinds, objects, cast } = scenario;
  const [shift, perceivables] = [shiftOf(scenario), perceivablesIn(scenario)];
  const found = new Set<string>();
  function check(who: string, subjects: string[], needs: Need[], outcome: string): void {
    for (const { of, attribute, type } of needs) {
      const types = perceivables
        .filter(({ id }) => (of === undefined ? subjects.includes(id) : id === of))
        .flatMap(({ attributes }) => attributes)
        .flatMap(({ name, value }): string[] => (name === attribute ? [typeof value] : []));
      const fault = types.length === 0 ? "is not in this world" : "is of another type";
      if (!types.includes(type)) found.add(`“${who}” needs “${attribute}”, which ${fault}, so ${outcome}.`);
    }
  }

  for (const [index, { subjects, inputs: fixed = [] }] of cast.entries()) {
    for (const { name, effects } of models[index].tasks)
      check(name, subjects, factsIn(effects).map(needOf), "that effect is skipped");
    for (const { id, name, source, type } of models[index].inputs) {
      const isGiven = shift?.patientInputs.includes(id) || fixed.some(({ input }) => input === id);
      if (source.kind === "perceived" && !isGiven && !(isKitFact(source) && type === "yesNo"))
        check(name, subjects, [{ ...source, type: TYPE_OF_VALUES[type] }], "its fallback is used");
    }
  }
  for (const { id, kind } of objects) {
    for (const { name, reactions } of lineageOf(kinds, kind)) {
      const states = reactions.flatMap(({ when, effects }) => [
        ...(when.kind === "becomes" ? [when] : []),
        ...factsIn(effects),
      ]);
      check(name, [id], states.map(needOf), "that reaction is skipped");
    }
  }
  return [...found];
}

/** Those, and a sentence for each incident that cannot happen and for each fault of the site. */
export function looseEnds(resolved: ResolvedScenario): string[] {
  const found = new Set(unmetNeeds(resolved.scenario, resolved.models));
  if (isOfKind(resolved, "home")) {
    for (const incident of resolved.scenario.incidents ?? []) {
      const obstacle = obstacleTo(incident, resolved);
      if (obstacle)
        found.add(`The incident “${INCIDENT_TRAITS[incident.kind].label}” is skipped. ${obstacle}`);
    }
    for (const { message } of householdFaults(resolved.site, resolved.scenario)) found.add(message);
  }
  // The run itself names the tasks that found no place.
  for (const { kind, message } of siteFaults(resolved.site, resolved.scenario, resolved.models))
    if (kind !== "lacking") found.add(message);
  return [...found];
}

/** The faults that a run would warn of, without playing it: its models have the tasks of its shift and of its changes. */
export function faultsBeforeARun(site: Site, scenario: Scenario, models: Model[]): SiteFault[] {
  let played = models;
  try {
    // Playing a group, changing a share and leaning toward an audit are slow, and move no task.
    const cast = scenario.cast.map(({ inputs: _, ...member }) => member);
    const changes = scenario.changes?.filter((change) => change.do === "insert");
    played = resolveScenario(
      { sites: [site], models },
      { ...scenario, cast, changes },
      (model) => model,
    ).models;
  } catch (error) {
    // A plan can be checked though its scenario cannot yet be played.
    if (!isRefusal(error)) throw error;
  }
  return siteFaults(site, scenario, played);
}
