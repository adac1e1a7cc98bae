// Keeps in the world what one of the cast wears and holds, and how her patient lies.
import { HERSELF, KIT_FACTS, type KitChange, type KitFact, kitChanges } from "../../kit";
import { memoised } from "../../maps";
import type { Model } from "../../model/model";
import { kitInputsOf } from "../../model/play/drawn-inputs";
import type { Frame } from "../../world/frames";
import type { World } from "../../world/world";

/** Her actions: what a task does as it begins or ends, and the two ends of a piece of work. */
export const [USE_KIT, SET_KIT_ASIDE, TAKE_KIT_BACK] = ["use kit", "set kit aside", "take kit back"];

export type KitPlan = {
  /** By task, as it ends and as it begins. Nothing is put down that no task picks up. */
  changes: [KitChange[], KitChange[]][];
  /** Those that a task makes true or an input reads. */
  facts: KitFact[];
  isRead: boolean;
};

export const kitPlanOf = memoised((model: Model): KitPlan => {
  const all = model.tasks.map(({ staging }) => kitChanges(staging));
  const read = kitInputsOf(model).map(({ source }) => source);
  const used = new Set(
    [...all.flat().filter(({ value }) => value), ...read].map(({ attribute }) => attribute),
  );
  const at = (changes: KitChange[], isStart: boolean) =>
    changes.filter(({ attribute, atStart }) => atStart === isStart && used.has(attribute));
  return {
    changes: all.map((changes) => [at(changes, false), at(changes, true)]),
    facts: KIT_FACTS.filter(({ attribute }) => used.has(attribute)),
    isRead: read.length > 0,
  };
});

export function wearAndCarry(world: World, body: Frame, { changes, facts, isRead }: KitPlan): void {
  const ownerOf = ({ of }: KitFact, subject: Frame) =>
    of === HERSELF ? body : subject === body ? undefined : subject;
  function set(owner: Frame | undefined, attribute: string, value: boolean): void {
    owner?.set(attribute, value);
    if (owner && isRead) world.reveal(body, owner, [attribute]);
  }
  const setAside: boolean[][] = [];

  world.defineAction(body, USE_KIT, (deed) => {
    const [task, atStart] = deed.with.map(Number);
    for (const change of changes[task][atStart])
      set(ownerOf(change, deed.object), change.attribute, change.value);
    deed.done();
  });
  // She comes to each patient with bare, empty hands, and leaves each as she found them.
  world.defineAction(body, SET_KIT_ASIDE, (deed) => {
    const before = facts.map((fact) => ownerOf(fact, deed.object)?.get(fact.attribute) === true);
    setAside.push(before);
    for (const [index, fact] of facts.entries())
      set(ownerOf(fact, deed.object), fact.attribute, fact.of !== HERSELF && before[index]);
    deed.done();
  });
  world.defineAction(body, TAKE_KIT_BACK, (deed) => {
    const before = setAside.pop() ?? [];
    for (const [index, fact] of facts.entries())
      set(ownerOf(fact, deed.object), fact.attribute, !!before[index]);
    deed.done();
  });
}
