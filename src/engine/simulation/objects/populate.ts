// The scenario's kinds and objects, put into a world.
import { Refusal } from "../../refusal";
import type { Action, Process } from "../../world/agent";
import type { Frame } from "../../world/frames";
import { atRandom, controlled } from "../../world/simple-agents";
import type { Deed, World } from "../../world/world";
import {
  attributesOf,
  defineKinds,
  lineageOf,
  type Reaction,
  startingChance,
  THING,
} from "../scenario/object-kinds";
import type { Scenario } from "../scenario/scenario";
import type { Ground, Trip } from "../space/ground";
import { drawValue, type Effects } from "./effects";
import { definePeople } from "./people";

/** What a deed of walking asks for. */
export function tripOf({ actor, object, with: [place, dueInMs, crawls] }: Deed): Trip {
  const subject = object === actor ? undefined : object;
  return { place: String(place), dueInMs: Number(dueInMs), subject, crawls: crawls === true };
}

export function populate(
  world: World,
  { kinds = [], objects, seed }: Scenario,
  ground: Ground,
  effects: Effects,
): void {
  defineKinds(world.objects, kinds);
  definePeople(world);
  world.defineAction(THING, "walk", (deed) => {
    if (!ground.walk(world, deed.actor, tripOf(deed), () => deed.done()))
      deed.fail("There is no way to such a place.");
  });

  for (const object of objects) {
    const { id, name, kind = THING, values = [] } = object;
    if (!world.objects.hasClass(kind))
      throw new Refusal(`The kind of “${name}” is no longer there. Give it another.`);
    const starts = attributesOf(kinds, kind).map((attribute) => [
      attribute.name,
      values.find((own) => own.attribute === attribute.name && typeof own.value === typeof attribute.value)
        ?.value ?? drawValue(attribute, startingChance(seed, id, attribute)),
    ]);
    const body = world.objects.create(id, kind, Object.fromEntries(starts));
    ground.placeObject(body, object);
    const processes = lineageOf(kinds, kind).flatMap((each) =>
      each.reactions.map((reaction, index) =>
        animate(world, body, `${each.id} ${index}`, reaction, ground, effects),
      ),
    );
    if (processes.length > 0) world.addAgent({ body: id, processes });
  }
}

/** The world gets an action that carries the reaction out, and the object a process that decides when. */
function animate(
  world: World,
  body: Frame,
  name: string,
  reaction: Reaction,
  ground: Ground,
  effects: Effects,
): Process {
  const { when, chance = 1, goes } = reaction;
  const random = world.randomStream(body.name, name, "effects");
  const finish = () => {
    for (const effect of reaction.effects) effects.cause(effect, { actor: body, subject: body, random });
  };
  world.defineAction(body, name, () => {
    if (goes === undefined || !ground.walk(world, body, { place: goes, dueInMs: 0 }, finish)) finish();
  });

  const whim = world.randomStream(body.name, name, "when");
  const act = (): Action[] => (whim() < chance ? [{ kind: "act", name }] : []);
  if (when.kind === "random") return atRandom(when.meanMs, act, whim);
  return controlled(
    (attribute, value) => (attribute === when.attribute && value === when.value ? act() : []),
    when.of,
  );
}
