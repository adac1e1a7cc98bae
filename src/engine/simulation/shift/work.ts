// One nurse's side of a shift. Each duty that she turns to, with whatever interrupts it, is one observation.
import type { Occurrence } from "../../model/agenda/agenda";
import type { Task } from "../../model/task";
import { type Random, randomStream } from "../../stats/random";
import { type Mind, outcomeOf, type Script } from "../../world/agent";
import { openObservation, type Part } from "../performer/part";
import { Performer, type Purpose } from "../performer/performer";
import { DUTY, type Errand } from "../scenario/shift";
import { type Board, LOOK_IN } from "./board";
import { heldTo } from "./care";
import { type Duty, timesOf } from "./duties";
import { procedureOfJob } from "./played-model";

export function* work(part: Part, mind: Mind, board: Board): Script {
  const { scenario, member, index: nurse, model, diary } = part;
  const { shift } = board;
  const agenda = board.agendas[nurse];
  const performer = new Performer(part, mind, agenda, {
    workplace: {
      enact,
      order: (need) => board.order(need, nurse),
      isProtected: ({ id }) => shift.protectedTasks.includes(id),
      equipmentFor: (task) => board.equipmentFor(task, nurse),
    },
  });

  /** Every task has a stream of its own, so that a patient's third dose takes as long in every scenario. */
  function purposeOf({ keys }: Duty): Purpose {
    const streams = new Map<Task, Random>();
    return {
      isShared: true,
      timesFor(task) {
        const stream = streams.get(task) ?? randomStream(scenario.seed, ...keys, task.id);
        streams.set(task, stream);
        return stream;
      },
    };
  }

  function* runErrands(when: Errand["when"], duty: Duty, purpose: Purpose): Script {
    for (const errand of shift.errands.filter((each) => each.when === when)) {
      const times = timesOf(
        errand.timesAVisit,
        randomStream(scenario.seed, ...duty.keys, errand.id, "times"),
      );
      for (let time = 0; time < times; time++)
        yield* performer.call(procedureOfJob(errand), duty.keys, purpose);
    }
  }

  function* enact({ need, behaviour }: Occurrence): Script {
    const duty = need as Duty;
    const purpose = purposeOf(duty);
    const isReturn = duty.behaviour === DUTY.owedCare;
    Object.assign(duty, {
      doer: nurse,
      startMs: mind.nowMs,
      steps: [diary.steps.rows, Number.POSITIVE_INFINITY],
    });
    board.begun(duty);
    if (duty.behaviour >= DUTY.firstCall) yield* performer.call(behaviour.id, duty.keys, purpose);
    else {
      if (!isReturn) yield* runErrands("before", duty, purpose);
      yield* performer.acts.walkTo(member.base);
      yield* outcomeOf({ kind: "act", name: LOOK_IN, object: duty.subject });
      const steps = heldTo(duty.owed, { shift, model, member, isReturn });
      yield* performer.call(model.procedures[1].id, duty.keys, {
        ...purpose,
        visit: duty.id,
        steps,
        facts: duty.facts,
        place: member.base,
      });
      if (duty.owed.length > 0) board.postpone(duty, nurse);
    }
    Object.assign(duty, { endMs: mind.nowMs, steps: [duty.steps[0], diary.steps.rows] });
    if (duty.behaviour >= DUTY.firstCall) return;
    yield* performer.acts.walkTo(member.base);
    if (!isReturn) yield* runErrands("after", duty, purpose);
  }

  for (;;) {
    let occurrence = agenda.begin(mind.nowMs);
    if (!occurrence) yield* board.autonomy.seekWork(nurse);
    occurrence ??= agenda.begin(mind.nowMs);
    if (!occurrence) {
      board.rests(nurse);
      const row = openObservation(part, mind, undefined);
      occurrence = yield* performer.rest();
      diary.observations.complete(row, { endMs: mind.nowMs });
    }
    if (!occurrence) continue;
    const row = openObservation(part, mind, occurrence.need.subject);
    yield* performer.behaviour(occurrence);
    diary.observations.complete(row, { endMs: mind.nowMs });
  }
}
