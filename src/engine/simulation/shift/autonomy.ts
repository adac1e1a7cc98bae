import type { Script } from "../../world/agent";
import type { Shift } from "../scenario/shift";
import { withChargeNurse } from "./charge-nurse";
import type { Duty } from "./duties";
import { type Autonomy, cheapest, type Floor } from "./floor";

/** For what she does by herself, with nobody to wait for. */
function atOnce(act: (nurse: number) => void): (nurse: number) => Script {
  return function* (nurse) {
    act(nurse);
    yield* [];
  };
}

/** She answers only her own patients, and only once she has seen the light. */
function alone(floor: Floor): Autonomy {
  const unseen = floor.agendas.map((): Duty[] => []);
  function moved(nurse: number): void {
    if (unseen[nurse].length === 0) return;
    const seen = unseen[nurse].filter((duty) => floor.seesLight(nurse, duty));
    unseen[nurse] = unseen[nurse].filter((duty) => !seen.includes(duty));
    for (const duty of seen) floor.offer(duty, nurse);
  }
  return {
    moved,
    called(duty) {
      unseen[duty.owner].push(duty);
      moved(duty.owner);
    },
    // With no station to go to, she would otherwise wait in a room for ever.
    seekWork: atOnce((nurse) => {
      for (const duty of unseen[nurse].splice(0)) floor.offer(duty, nurse);
    }),
  };
}

/** Everyone sees every call. Whoever is free takes it; with nobody free it is the own nurse's, until somebody is. */
function board(floor: Floor): Autonomy {
  let open: Duty[] = [];
  function takeOldest(nurse: number): void {
    open = open.filter(({ isTaken }) => !isTaken);
    const duty = open.shift();
    if (duty) floor.offer(duty, nurse);
  }
  return {
    called(duty) {
      const nurse = cheapest(floor, duty, ({ load }) => Math.min(1, load));
      if (floor.agendas[nurse].load > 0) open.push(duty);
      floor.offer(duty, nurse);
    },
    seekWork: atOnce(takeOldest),
    spare: takeOldest,
  };
}

export const AUTONOMY: Record<Shift["autonomy"], (floor: Floor) => Autonomy> = {
  alone,
  board,
  charge: withChargeNurse,
};
