// Edits of a scenario's kinds and objects that reach further than one field. Each changes a draft in place.
import { freeName } from "../model/edit/editing";
import { type Fact, factsIn } from "../model/effect";
import type { Model } from "../model/model";
import { Refusal } from "../refusal";
import type { Site } from "../site/site";
import { attributesOf, type Kind, lineageOf, RESERVED_ATTRIBUTES } from "./kinds";
import type { Scenario } from "./scenario";

/** It goes on furniture like that of the rest of its kind or, for the first, on furniture with the kind's name. */
export function addObject({ objects }: Scenario, site: Site, kind: Kind, id: string): void {
  const fellow = objects.findLast((object) => object.kind === kind.id);
  const wanted = site.furniture.find((piece) => piece.id === fellow?.at)?.kind ?? kind.name.toLowerCase();
  const suitable = site.furniture.filter((piece) => piece.kind === wanted);
  const piece =
    suitable.find((each) => !objects.some(({ at }) => at === each.id)) ?? suitable[0] ?? site.furniture[0];
  objects.push({
    id,
    name: freeName(kind.name, objects),
    kind: kind.id,
    at: piece.id,
    figure: fellow?.figure,
  });
}

export function deleteObjects(scenario: Scenario, ids: string[]): void {
  scenario.objects = scenario.objects.filter(({ id }) => !ids.includes(id));
  for (const member of scenario.cast) member.subjects = member.subjects.filter((id) => !ids.includes(id));
}

/** Its objects go with it. */
export function deleteKind(scenario: Scenario, id: string): void {
  deleteObjects(
    scenario,
    scenario.objects.flatMap((object) => (object.kind === id ? object.id : [])),
  );
  scenario.kinds = scenario.kinds?.filter((kind) => kind.id !== id);
  for (const kind of scenario.kinds ?? []) kind.parents = kind.parents.filter((parent) => parent !== id);
}

/** Renames it in the kind and its descendants, and in every effect, reaction and input that names it there. */
export function renameAttribute(
  project: { models: Model[]; scenarios: Scenario[] },
  before: Scenario,
  kindId: string,
  from: string,
  typed: string,
): void {
  const to = typed.trim();
  const scenario = project.scenarios.find(({ id }) => id === before.id);
  if (!scenario || to === "" || to === from) return;
  const hasIt = (kind: string | undefined) => lineageOf(before.kinds, kind).some(({ id }) => id === kindId);
  const isTaken = before.kinds?.some(
    ({ id }) => hasIt(id) && attributesOf(before.kinds, id).some(({ name }) => name === to),
  );
  if (isTaken || RESERVED_ATTRIBUTES.includes(to))
    throw new Refusal(`The name “${to}” is taken. Choose another.`);

  const owners = new Set(before.objects.flatMap(({ id, kind }) => (hasIt(kind) ? id : [])));
  function rename(facts: Fact[], unnamedHasIt: boolean): void {
    for (const fact of facts) {
      if (fact.attribute === from && (fact.of === undefined ? unnamedHasIt : owners.has(fact.of)))
        fact.attribute = to;
    }
  }
  for (const { id, attributes, reactions } of scenario.kinds ?? []) {
    for (const attribute of attributes) if (hasIt(id) && attribute.name === from) attribute.name = to;
    for (const { when, effects } of reactions)
      rename([...(when.kind === "becomes" ? [when] : []), ...factsIn(effects)], hasIt(id));
  }
  for (const { id, values = [] } of scenario.objects) rename(values, owners.has(id));
  for (const { model: id, subjects } of before.cast) {
    const { tasks = [], inputs = [] } = project.models.find((model) => model.id === id) ?? {};
    const perceived = inputs.flatMap(({ source }) => (source.kind === "perceived" ? source : []));
    rename(
      [...tasks.flatMap(({ effects }) => factsIn(effects)), ...perceived],
      subjects.some((subject) => owners.has(subject)),
    );
  }
}
