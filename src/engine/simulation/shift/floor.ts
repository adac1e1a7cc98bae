import type { Agenda } from "../../model/agenda/agenda";
import type { Process, Script } from "../../world/agent";
import type { World } from "../../world/world";
import type { Duty } from "./duties";

/** The ward as those who share out its work find it. A nurse is an index into the cast, whose ids are `nurses`. */
export type Floor = {
  world: World;
  nurses: string[];
  agendas: Agenda[];
  /** Puts it on her list. It leaves every list once somebody begins it. */
  offer(duty: Duty, nurse: number): void;
  /** From the corridor and its open rooms, and from the patient's own room. */
  seesLight(nurse: number, duty: Duty): boolean;
  metresTo(nurse: number, duty: Duty): number;
};

/** Gensim's flexible autonomy: how a patient's call finds a nurse, and what a nurse with nothing to do takes on. */
export type Autonomy = {
  called(duty: Duty): void;
  /** What she does once her list is empty. It takes no time. */
  seekWork(nurse: number): Script;
  /** She has come into another room. */
  moved?(nurse: number): void;
  /** A round has begun, in which she has no patients. */
  spare?(nurse: number): void;
  /** A process of hers that takes orders. */
  listener?(nurse: number): Process;
};

/** The nurse with the lowest cost: of several, the patient's own, and then the nearest. */
export function cheapest(
  { agendas, metresTo }: Floor,
  duty: Duty,
  costOf: (agenda: Agenda) => number,
): number {
  const costs = agendas.map(costOf);
  const lowest = Math.min(...costs);
  if (costs[duty.owner] === lowest) return duty.owner;
  const metres = costs.map((cost, nurse) =>
    cost === lowest ? metresTo(nurse, duty) : Number.POSITIVE_INFINITY,
  );
  return metres.indexOf(Math.min(...metres));
}
