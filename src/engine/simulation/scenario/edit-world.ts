// Edits of a scenario's kinds and objects that reach further than one field. Each changes a draft in place.
import { freeName } from "../../model/edit/editing";
import { factsIn, type ObjectAttribute } from "../../model/effect";
import type { Model } from "../../model/model";
import { Refusal } from "../../refusal";
import type { Site } from "../../site/site";
import { attributesOf, lineageOf, type ObjectKind, RESERVED_ATTRIBUTES } from "./object-kinds";
import type { Scenario } from "./scenario";

/** It goes on furniture like that of the rest of its kind or, for the first, on furniture with the kind's name. */
export function addObject({ objects }: Scenario, site: Site, kind: ObjectKind, id: string): void {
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
  scenario.absent &&= scenario.absent.filter(({ object }) => object.kind !== id);
  scenario.kinds = scenario.kinds?.filter((kind) => kind.id !== id);
  for (const kind of scenario.kinds ?? []) kind.parents = kind.parents.filter((parent) => parent !== id);
}

type Holder = { models: Model[]; versions?: { id: string; model: Model }[]; scenarios: Scenario[] };

/**
 * Renames it in the kind and its descendants, and in every effect, reaction and input that names it there. Scenarios
 * share their models, so it is renamed in each one that has the kind.
 */
export function renameAttribute(project: Holder, kindId: string, from: string, typed: string): void {
  const to = typed.trim();
  if (to === "" || to === from) return;
  for (const scenario of project.scenarios) {
    const { kinds, cast } = scenario;
    if (
      !kinds?.some(({ id }) => id === kindId) ||
      !attributesOf(kinds, kindId).some(({ name }) => name === from)
    )
      continue;
    const hasIt = (kind: string | undefined) => lineageOf(kinds, kind).some(({ id }) => id === kindId);
    const isTaken = kinds.some(
      ({ id }) => hasIt(id) && attributesOf(kinds, id).some(({ name }) => name === to),
    );
    if (isTaken || RESERVED_ATTRIBUTES.includes(to))
      throw new Refusal(`The name “${to}” is taken. Choose another.`);

    const objects = [...scenario.objects, ...(scenario.absent ?? []).map(({ object }) => object)];
    const owners = new Set(objects.flatMap(({ id, kind }) => (hasIt(kind) ? id : [])));
    const rename = (facts: ObjectAttribute[], unnamedHasIt: boolean) => {
      for (const fact of facts) {
        if (fact.attribute === from && (fact.of === undefined ? unnamedHasIt : owners.has(fact.of)))
          fact.attribute = to;
      }
    };
    for (const { id, attributes, reactions } of scenario.kinds ?? []) {
      for (const attribute of attributes) if (hasIt(id) && attribute.name === from) attribute.name = to;
      for (const { when, effects } of reactions)
        rename([...(when.kind === "becomes" ? [when] : []), ...factsIn(effects)], hasIt(id));
    }
    for (const { id, values = [] } of objects) rename(values, owners.has(id));
    for (const { model: id, subjects } of cast) {
      const models = [
        ...project.models.filter((model) => model.id === id),
        ...(project.versions ?? []).flatMap((version) =>
          [version.id, version.model.id].includes(id) ? version.model : [],
        ),
      ];
      for (const { tasks, inputs } of models) {
        const perceived = inputs.flatMap(({ source }) => (source.kind === "perceived" ? source : []));
        rename(
          [...tasks.flatMap(({ effects }) => factsIn(effects)), ...perceived],
          subjects.some((subject) => owners.has(subject)),
        );
      }
    }
  }
}
