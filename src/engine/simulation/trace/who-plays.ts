// Whose work a visit is, where the observations say: a doctor's round is shown as a doctor's.
import { fixableInputs } from "../../model/groups/fixed";
import type { Input, Value } from "../../model/input";
import type { Model } from "../../model/model";
import { isOfOccupations, type Occupation, occupationLabel, occupationOf } from "../../model/occupations";
import { drawIndex, randomStream } from "../../stats/random";
import type { ResolvedScenario } from "../scenario/resolved";
import { observationAt } from "./moment";
import type { Trace } from "./trace";

export function columnOfTitles(model: Model): Input | undefined {
  return fixableInputs(model).find(({ choices = [] }) => isOfOccupations(choices));
}

/**
 * For one of the cast at each time: the job title that is fixed for her or, in a run of visits, drawn for the visit.
 * Undefined where there is none, and she is as the scenario has her.
 */
export function occupationsOf(
  { scenario, models }: ResolvedScenario,
  { agents }: Trace,
  member: number,
): (atMs: number) => Occupation | undefined {
  const { inputs: fixed = [], role, id } = scenario.cast[member];
  const column = role === "nurse" ? columnOfTitles(models[member]) : undefined;
  if (!column) return () => undefined;
  const own = fixed.find(({ input }) => input === column.id);
  const byTitle = new Map(column.choices?.map((title) => [title, occupationOf(title)]));
  const chances = column.source.kind === "chances" ? column.source.chances : [];
  function titleAt(atMs: number): Value | undefined {
    if (own || scenario.kind !== "visits") return own?.value;
    const visit = observationAt(agents[member], atMs);
    const drawn = column && agents[member].inputs[visit]?.get(column.id);
    if (drawn !== undefined || chances.length === 0) return drawn;
    // No rule or habit tells the jobs apart, so the visit is any of theirs, as often as each was seen.
    const weights = chances.map(({ weight }) => weight);
    return chances[drawIndex(weights, randomStream(scenario.seed, id, visit, "job"))].value;
  }
  return (atMs) => byTitle.get(String(titleAt(atMs)));
}

/** Her name with that occupation. One that is only a job title and a number follows it; one that the user chose stays. */
export function nameAs(name: string, occupation: Occupation | undefined): string {
  const [, title, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  const known = occupationOf(title);
  return occupation && known && occupationLabel(known) === title
    ? occupationLabel(occupation) + (number ?? "")
    : name;
}
