// What can be set side by side: the project's scenarios, and the groups of a model's observations.
import { dequal } from "dequal";
import { groupsBy } from "../analysis/observed/groups";
import { isAlias } from "../log/people/aliases";
import { groupBy } from "../maps";
import { spokenName } from "../model/column-words";
import type { Group } from "../model/group";
import { groupFor, objectionToFixing } from "../model/groups/fixed";
import { columnOfInput, type InputId } from "../model/input";
import type { Model } from "../model/model";
import { occupationLabel, occupationOf } from "../model/occupations";
import { valueText } from "../model/sentences";
import type { Side } from "../project/document/story";
import { isRefusal } from "../refusal";
import type { Scenario } from "../simulation/scenario/scenario";
import { columnOfTitles } from "../simulation/trace/who-plays";
import { capitalised } from "../text";
import { mostChanged } from "./results";
import type { Sources } from "./sources";

export function modelOf({ known }: Sources, { cast }: Scenario): Model | undefined {
  return known.models.find(({ id }) => id === cast[0].model);
}

/** The observations that a side stands for, if they are one group. */
export function groupOf(sources: Sources, side: Side): Group | undefined {
  const scenario = sources.asPlayed(side);
  const [model, { inputs = [] }] = [modelOf(sources, scenario), scenario.cast[0]];
  return model && inputs.length === 1 ? groupFor(model, inputs) : undefined;
}

/** In the order in which Data lists them, so that “before” comes before “after”. None if the files no longer have them. */
export function observedGroups({ log }: Sources, input: InputId): ReturnType<typeof groupsBy> {
  try {
    return log ? groupsBy(log, columnOfInput(input) ?? "") : [];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

export function sideName(sources: Sources, { scenario, group }: Side): string {
  if (!group) return sources.scenario(scenario).name;
  const model = modelOf(sources, sources.scenario(scenario));
  const titles = model && columnOfTitles(model);
  const job = titles?.id === group.input && occupationOf(group.value);
  if (job) {
    const [label, title] = [occupationLabel(job), valueText(group.value)];
    const isShared = titles.choices?.some((other) => other !== title && occupationOf(other) === job);
    return isShared && label !== title ? `${label} (${title})` : label;
  }
  return `${capitalised(spokenName(columnOfInput(group.input) ?? ""))}: ${valueText(group.value)}`;
}

/** No one person is put on show. */
function groupsIn(sources: Sources, scenario: Scenario): Group[] {
  const [model, { inputs = [] }] = [modelOf(sources, scenario), scenario.cast[0]];
  if (!model || scenario.kind !== "visits" || inputs.length > 0) return [];
  return (model.mining?.training.groups ?? []).filter(
    (group) => !isAlias(valueText(group.value)) && !objectionToFixing(model, [group]),
  );
}

const sideOf = ({ id }: Scenario, { input, value }: Group): Side => ({
  scenario: id,
  group: { input, value },
});

export function sidesFor(sources: Sources, scenario: Scenario): Side[] {
  return [
    ...sources.project.scenarios.flatMap(({ id, kind }) => (kind === scenario.kind ? { scenario: id } : [])),
    ...groupsIn(sources, scenario).map((group) => sideOf(scenario, group)),
  ];
}

/** How plainly two groups differ in length, in standard errors. A rare exception beside the rule counts for less. */
function apart([a, b]: Group[]): number {
  const [x, y] = a.ms && b.ms ? [a.ms, b.ms] : [a.steps, b.steps];
  const variance =
    (x.deviation * x.deviation) / a.observations + (y.deviation * y.deviation) / b.observations;
  const balance = Math.min(a.observations, b.observations) / Math.max(a.observations, b.observations);
  return (balance * Math.abs(x.mean - y.mean)) / Math.sqrt(variance) || 0;
}

/** The largest group of a column of job titles, and the largest of another job. */
function twoJobs(model: Model | undefined, groups: Group[]): Group[] | undefined {
  const titles = model && columnOfTitles(model);
  const [first, ...rest] = groups
    .filter(({ input, value }) => input === titles?.id && occupationOf(value))
    .sort((a, b) => b.observations - a.observations);
  const second = rest.find(({ value }) => occupationOf(value) !== occupationOf(first.value));
  return second && [first, second];
}

/** Two scenarios if there are, then the groups that the user compares, then two jobs, then the two that differ most. */
export function likeliestSides(sources: Sources, scenario: Scenario): [Side, Side] | undefined {
  const alike = sources.project.scenarios.filter(({ kind }) => kind === scenario.kind);
  const telling = mostChanged(sources.project)?.id;
  const other =
    alike[0] === scenario ? (alike.slice(1).find(({ id }) => id === telling) ?? alike.at(1)) : scenario;
  if (other) return [{ scenario: alike[0].id }, { scenario: other.id }];
  const { by, values } = sources.project.grouping ?? {};
  const isCompared = ({ input }: Group) => columnOfInput(input) === by;
  const groups = groupsIn(sources, scenario).filter((group) =>
    isCompared(group) ? (values?.includes(valueText(group.value)) ?? true) : typeof group.value !== "number",
  );
  const pairs = [...groupBy(groups, ({ input }) => input).values()]
    .filter(({ length }) => length > 1)
    .map((all) =>
      all.filter((group) => all.toSorted((a, b) => b.observations - a.observations).indexOf(group) < 2),
    );
  const pair =
    pairs.find(([first]) => isCompared(first)) ??
    twoJobs(modelOf(sources, scenario), groups) ??
    pairs.sort((a, b) => apart(b) - apart(a)).at(0);
  if (!pair) return undefined;
  const found = observedGroups(sources, pair[0].input).map(({ value }) => value);
  const [first, second] = pair.sort(
    (a, b) => found.indexOf(valueText(a.value)) - found.indexOf(valueText(b.value)),
  );
  return [sideOf(scenario, first), sideOf(scenario, second)];
}

export const placeAmong = (all: Side[], side: Side): number => all.findIndex((each) => dequal(each, side));
