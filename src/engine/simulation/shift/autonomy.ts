// Gensim's flexible autonomy: how a patient's call finds a nurse, and what a nurse with nothing to do takes on.
import type { Agenda } from "../../model/routine/agenda";
import type { Duty } from "./duties";
import { DUTY } from "./played-model";
import type { Shift } from "./shift";

/** How long a charge nurse takes to pass a call on. It is assumed. */
const ASSIGNING_MS = 30_000;

/** Nurses are indexes into the cast. */
export type Floor = {
  agendas: Agenda[];
  /** Puts it on her list. It leaves every list once somebody begins it. */
  offer(duty: Duty, nurse: number): void;
  /** From the corridor and its open rooms, and from the patient's own room. */
  seesLight(nurse: number, duty: Duty): boolean;
  metresTo(nurse: number, duty: Duty): number;
  after(ms: number, run: () => void): void;
};

export type Autonomy = {
  called(duty: Duty): void;
  /** She has come into another room. */
  moved?(nurse: number): void;
  /** She has nothing left to do. */
  freed?(nurse: number): void;
};

/** The nurse with the lowest cost: of several, the patient's own, and then the nearest. */
function cheapest({ agendas, metresTo }: Floor, duty: Duty, costOf: (agenda: Agenda) => number): number {
  const costs = agendas.map(costOf);
  const lowest = Math.min(...costs);
  if (costs[duty.owner] === lowest) return duty.owner;
  const metres = costs.map((cost, nurse) =>
    cost === lowest ? metresTo(nurse, duty) : Number.POSITIVE_INFINITY,
  );
  return metres.indexOf(Math.min(...metres));
}

export const AUTONOMY: Record<Shift["autonomy"], (floor: Floor) => Autonomy> = {
  /** She answers only her own patients, and only once she has seen the light. */
  alone(floor) {
    const unseen = floor.agendas.map((): Duty[] => []);
    const moved = (nurse: number) => {
      if (unseen[nurse].length === 0) return;
      const seen = unseen[nurse].filter((duty) => floor.seesLight(nurse, duty));
      unseen[nurse] = unseen[nurse].filter((duty) => !seen.includes(duty));
      for (const duty of seen) floor.offer(duty, nurse);
    };
    return {
      moved,
      called(duty) {
        unseen[duty.owner].push(duty);
        moved(duty.owner);
      },
      // With no station to go to, she would otherwise wait in a room for ever.
      freed(nurse) {
        for (const duty of unseen[nurse].splice(0)) floor.offer(duty, nurse);
      },
    };
  },

  /** Everyone sees every call. Whoever is free takes it; with nobody free it is the own nurse's, until somebody is. */
  board(floor) {
    let open: Duty[] = [];
    return {
      called(duty) {
        const nurse = cheapest(floor, duty, ({ load }) => Math.min(1, load));
        if (floor.agendas[nurse].load > 0) open.push(duty);
        floor.offer(duty, nurse);
      },
      freed(nurse) {
        open = open.filter(({ isTaken }) => !isTaken);
        const duty = open.shift();
        if (duty) floor.offer(duty, nurse);
      },
    };
  },

  /** She gives each call to whoever has least to do, and a free nurse the last visit of whoever is furthest behind. */
  charge(floor) {
    return {
      called(duty) {
        floor.after(ASSIGNING_MS, () =>
          floor.offer(
            duty,
            cheapest(floor, duty, ({ load }) => load),
          ),
        );
      },
      freed(nurse) {
        const lists = floor.agendas.map(({ waiting }) =>
          waiting.filter(({ behaviour }) => behaviour === DUTY.visit),
        );
        const last = lists.reduce((longest, list) => (list.length > longest.length ? list : longest)).at(-1);
        if (last) floor.offer(last as Duty, nurse);
      },
    };
  },
};
