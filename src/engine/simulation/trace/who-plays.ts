// Whose work a visit is, where the observations say: a doctor's round is shown as a doctor's.
import { fixableInputs } from "../../model/groups/fixed";
import type { Input } from "../../model/input";
import type { Model } from "../../model/model";
import { isOfOccupations, type Occupation, occupationLabel, occupationOf } from "../scenario/occupations";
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
  const { inputs: fixed = [], role } = scenario.cast[member];
  const column = role === "nurse" && columnOfTitles(models[member]);
  if (!column) return () => undefined;
  const own = fixed.find(({ input }) => input === column.id);
  const byTitle = new Map(column.choices?.map((title) => [title, occupationOf(title)]));
  const titleAt = (atMs: number) =>
    own?.value ??
    (scenario.kind === "visits"
      ? agents[member].inputs[observationAt(agents[member], atMs)]?.get(column.id)
      : undefined);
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
