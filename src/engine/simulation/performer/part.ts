import { memoised } from "../../maps";
import { Agenda, type Interference } from "../../model/agenda/agenda";
import type { Model } from "../../model/model";
import type { Routine } from "../../model/routine";
import { randomStream } from "../../stats/random";
import type { Mind } from "../../world/agent";
import type { Conduct, Cues } from "../scenario/resolved";
import type { CastMember, Scenario } from "../scenario/scenario";
import type { AgentRecorder } from "../trace/recorder";
import type { Presenter } from "./presenter";

export const NOT_YET = Number.POSITIVE_INFINITY;

/** All that one of the cast is given to play with. */
export type Part = {
  scenario: Scenario;
  member: CastMember;
  /** Her place in the cast. */
  index: number;
  model: Model;
  diary: AgentRecorder;
  presenter: Presenter;
  cues?: Cues;
  conduct?: Conduct;
  looksRound: boolean;
  /** What others see of her. Her performer keeps it up to date. */
  isBusy: boolean;
};

export function observationsToPlay({ scenario: { length } }: Part): number {
  return "observations" in length ? length.observations : Number.POSITIVE_INFINITY;
}

/** The routine's needs, and those that her cues add. */
export function agendaOf(
  { scenario, member, cues }: Part,
  mind: Mind,
  routine: Routine,
  interference?: Interference,
): Agenda {
  const stream = (...keys: (string | number)[]) => randomStream(scenario.seed, member.id, ...keys);
  const extras = [...(interference?.extras ?? []), ...(cues?.needs ?? [])];
  return new Agenda(routine, mind.nowMs, stream, { ...interference, extras });
}

const indexesOf = memoised(
  (objects: Scenario["objects"]) =>
    new Map<string | undefined, number>(objects.map(({ id }, index) => [id, index])),
);

export function openObservation({ scenario, diary }: Part, mind: Mind, subject: string | undefined): number {
  if (diary.explains) diary.openInputs();
  return diary.observations.append({
    startMs: mind.nowMs,
    endMs: NOT_YET,
    overrunMs: 0,
    subject: indexesOf(scenario.objects).get(subject) ?? -1,
    firstStep: diary.steps.rows,
    firstDecision: diary.decisions.rows,
  });
}
