// The cast as objects of the world, which others see as they see anything else.
import type { Process, Sighting } from "../../world/agent";
import type { World } from "../../world/world";
import { PERSON, THING } from "../scenario/object-kinds";
import type { ResolvedScenario } from "../scenario/resolved";
import { LOADS } from "./contamination";

const [BUSY] = PERSON.attributes;
const SHOW = "show";

/** Where nothing has an attribute and nobody asks after a person, looking round would tell them nothing. */
export function hasAnythingToSee({ scenario: { kinds = [], cast }, models }: ResolvedScenario): boolean {
  const isPerson = (id: string | undefined) => cast.some((member) => member.id === id);
  return (
    kinds.some(({ attributes }) => attributes.length > 0) ||
    [...new Set(models)].some(({ inputs }) =>
      inputs.some(({ source }) => source.kind === "perceived" && isPerson(source.of)),
    )
  );
}

export function definePeople(world: World): void {
  world.objects.defineClass({ name: PERSON.id, parents: [THING], hidden: Object.values(LOADS) });
  world.defineAction(PERSON.id, SHOW, (deed) => deed.actor.set(BUSY.name, deed.with[0]));
}

/** The same process, whose body also shows whether she is busy. */
export function showing(process: Process, isBusy: () => boolean): Process {
  let shown: boolean | undefined;
  return {
    wake(percepts, mind) {
      const actions = process.wake(percepts, mind);
      if (shown === isBusy()) return actions;
      shown = isBusy();
      return [{ kind: "act", name: SHOW, with: [shown] }, ...actions];
    },
  };
}

/** A crowd does not keep someone who takes in little at a glance from seeing her patient. */
export function thingsFirst(inSight: Sighting[]): Sighting[] {
  const isPerson = ({ className }: Sighting) => Number(className === PERSON.id);
  return inSight.toSorted((a, b) => isPerson(a) - isPerson(b));
}
