// Acts out procedures, one inside another where an agenda lets one interrupt the next.

import { HOUR_MS } from "../../calendar";
import { type Agenda, type Occurrence, timeLeft } from "../../model/agenda/agenda";
import type { Need } from "../../model/agenda/backlog";
import { drawTiming } from "../../model/play/observations";
import { type Move, nextStep, startWalk, type TaskMove } from "../../model/play/stepper";
import type { ProcedureId } from "../../model/procedure";
import type { Task, TaskId } from "../../model/task";
import { type Before, beforeNext, waitsAfter } from "../../model/task";
import { type Random, randomStream } from "../../stats/random";
import { addTo } from "../../stats/summary";
import { type Mind, outcomeOf, type Script } from "../../world/agent";
import { ARRIVE, DEPART } from "../objects/contamination";
import { SET_KIT_ASIDE, TAKE_KIT_BACK } from "../objects/wear-and-carry";
import type { VisitId } from "../scenario/anchor";
import { chosenPath, type Occasion } from "../scenario/takes";
import { kindOfPlace } from "../space/visit-places";
import { Acts, type Held } from "./acts";
import { ObservationFacts } from "./facts";
import { nudgedSteps } from "./nudged-steps";
import { Orders } from "./orders";
import { NOT_YET, type Part } from "./part";
import { SideOfDoor } from "./side-of-door";

/** However late she arrives, she spends this long on a task, so that every step can be seen. */
const SHORTEST_ACT_MS = 1000;
/** In a behaviour of a set length, no step but the main one takes more than this share. */
const LARGEST_SIDE_SHARE = 0.15;

export type Purpose = {
  occurrence?: Occurrence;
  mainTask?: TaskId;
  /** Any need ends it, and is handed back as `endedBy`. */
  isRest?: boolean;
  /** Its draws are the same whoever does it. */
  isShared?: boolean;
  timesFor?(task: Task): Random;
  /** Set if it is what a protocol is about, and not an errand or an interruption. */
  visit?: VisitId;
  /** What is known of the visit beforehand. */
  facts?: Omit<Occasion, "stream">;
  /** The steps that she takes in place of each move. */
  steps?(move: Move): TaskMove[];
  /** Where she last went for it. */
  place?: string;
};

/** The rules of a place that she shares with others. */
export type Workplace = {
  /** Does a behaviour, in place of one call of its procedure. */
  enact(occurrence: Occurrence): Script;
  /** Puts an order among her duties. */
  order(need: Need): void;
  isProtected(task: Task): boolean;
  equipmentFor(task: Task): Held | undefined;
};

/** Those with whom she shares a home. */
export type Company = {
  /** All the time that her walks have been held up at a door so far. */
  queuedMs: number;
  takesUp(task: Task): void;
};

/** One call of a procedure. An interruption leaves all of it as it is. */
type CallUnderWay = Purpose & {
  endedBy?: Occurrence;
  startMs: number;
  /** The time lost to interruptions, and the time that its steps took beyond what was drawn. */
  interruptedMs: number;
  overrunMs: number;
  /** When it was last interrupted. */
  stoppedMs?: number;
  /** A visit's. */
  side?: SideOfDoor;
};

/** The step that she is doing. Each unbroken piece of it has a `row` of its own. */
type Doing = { task: Task; node: number; row: number; equipment?: Held };

export class Performer {
  readonly acts: Acts;
  /** How many sleeps have ended, counting those that interrupted something else. */
  wakings = 0;
  readonly #part: Part;
  readonly #mind: Mind;
  readonly #agenda: Agenda | undefined;
  readonly #workplace: Workplace | undefined;
  readonly #company: Company | undefined;
  /** With no place for any task, the whole observation would be played out at her base. */
  readonly #placeless: boolean;
  readonly #timesCalled = new Map<ProcedureId, number>();
  #calls = 0;
  #visitsUnderWay = 0;
  /** Those of the visit under way. */
  #orders: Orders | undefined;

  constructor(
    part: Part,
    mind: Mind,
    agenda?: Agenda,
    among: { workplace?: Workplace; company?: Company } = {},
  ) {
    this.#workplace = among.workplace;
    this.#company = among.company;
    this.#part = part;
    this.#mind = mind;
    this.#agenda = agenda;
    this.acts = new Acts(part, mind);
    this.#placeless = part.model.tasks.every((task) => task.staging.place === "here");
  }

  *behaviour(occurrence: Occurrence): Script {
    const { diary } = this.#part;
    const { behaviour } = occurrence.need;
    const { id, mainTask } = occurrence.behaviour;
    const row = diary.behaviours.append({
      startMs: this.#mind.nowMs,
      endMs: NOT_YET,
      behaviour,
      firstStep: diary.steps.rows,
    });
    const { subject } = this.acts;
    this.#part.isBusy = true;
    this.acts.subject = occurrence.need.subject ?? subject;
    let stoppedMs: number | undefined;
    // What she is told to do in the middle of a visit is done in what she has on.
    const isOtherWork = this.#visitsUnderWay === 0 || this.acts.subject !== subject;
    if (isOtherWork) yield* this.acts.changeKit(SET_KIT_ASIDE);
    if (this.#workplace) yield* this.#workplace.enact(occurrence);
    else {
      const call = yield* this.call(id, this.#keysFor(id), { occurrence, mainTask });
      // A procedure that ends early, or has no main task, leaves time to be spent where she is.
      yield* this.#spend(call, this.#leftOf(call));
      if (occurrence.isGivenUp) stoppedMs = call.stoppedMs;
    }
    if (isOtherWork) yield* this.acts.changeKit(TAKE_KIT_BACK);
    this.acts.subject = subject;
    diary.behaviours.complete(row, { endMs: stoppedMs ?? this.#mind.nowMs });
    if (occurrence.behaviour.isSleep) this.wakings++;
    this.#agenda?.finish(this.#mind.nowMs);
  }

  /** Plays the main procedure once, or until a need arises, which is then returned already begun. */
  *rest(): Script<Occurrence | undefined> {
    const { id } = this.#part.model.procedures[0];
    const call = yield* this.call(id, this.#keysFor(id), { isRest: true });
    if (!call.endedBy && this.#mind.nowMs === call.startMs) yield* this.#spend(call, HOUR_MS);
    return call.endedBy;
  }

  /** `keys` name its random streams. */
  *call(procedure: ProcedureId, keys: (string | number)[], purpose: Purpose = {}): Script<CallUnderWay> {
    const { scenario, member, model, diary, presenter, cues } = this.#part;
    const { visit } = purpose;
    const isVisit = visit !== undefined;
    const mind = this.#mind;
    const stream = (use: string) =>
      randomStream(scenario.seed, ...(purpose.isShared ? [] : [member.id]), ...keys, use);
    this.#part.isBusy = !purpose.isRest;
    const conduct = isVisit ? this.#part.conduct : undefined;
    const path = chosenPath(conduct?.leaning, { ...purpose.facts, stream });
    let times: Random | undefined;
    const walk = startWalk(model, procedure);
    const occasion = { member: member.id, observation: this.#calls++, visit, subject: this.acts.subject };
    const facts = new ObservationFacts(walk, occasion, { mind, presenter, diary }, stream("inputs"));
    const call: CallUnderWay = { ...purpose, startMs: mind.nowMs, interruptedMs: 0, overrunMs: 0 };
    // At work, only the visit itself has inputs worth noting, and not the errands and calls around it.
    const inputs =
      !diary.explains || (this.#workplace && !purpose.steps)
        ? undefined
        : diary.inputs[diary.inputs.length - 1];

    const nudged = nudgedSteps(model, conduct?.nudges ?? [], stream);
    let ofInserted: Random | undefined;
    /** Where she was before the steps that have just been put in. */
    let left: string | undefined;
    const orders = isVisit && cues ? new Orders(cues.orders, visit) : undefined;
    if (isVisit) {
      this.#orders = orders;
      this.#visitsUnderWay++;
      call.side = new SideOfDoor(model.tasks);
      presenter.visitBegins(member.id, visit);
      yield* this.acts.contaminate(ARRIVE);
    }

    for (let before: Before = "nothing"; !isOver(call); ) {
      const move = nextStep(walk, facts, path);
      if (inputs && (before === "nothing" || move.kind !== "task" || move.decisions.length > 0))
        for (const [input, value] of facts.values) inputs.set(input, value);
      if (move.kind === "question") {
        presenter.ask({ ...facts.questionOn(move.input), procedure: move.procedure, node: move.node });
        // The answer becomes part of the scenario, and the run is then played again.
        for (;;) yield [];
      }
      const own = call.steps?.(move) ?? (move.kind === "task" ? [move] : []);
      for (const { step, is } of nudged(own, move.kind === "end")) {
        if (is === "inserted") ofInserted ??= stream("inserted times");
        else times = call.timesFor?.(step.task) ?? times ?? stream("times");
        // A step that is left out still has its times drawn, so that later ones keep theirs.
        const drawn = drawTiming(step.task, (is === "inserted" ? ofInserted : times) as Random);
        if (is === "left out") continue;
        // The way back is a cost of what was put in, and must not come out of her next step's own time.
        if (
          is === "own" &&
          left &&
          left !== call.place &&
          [kindOfPlace(left), "here"].includes(step.task.staging.place)
        )
          if (yield* this.acts.walkTo(left)) call.place = left;
        left = is === "inserted" ? (left ?? call.place) : undefined;
        yield* this.#step(call, step, walk.plan.taskIndexes.get(step.task.id) ?? -1, before, drawn);
        if (orders) yield* this.#obey(call, orders);
        before = beforeNext(before, is === "inserted" || walk.plan.addedSteps.has(step.node));
      }
      if (move.kind === "end") break;
      facts.drawn.afterTask(move.task);
    }
    orders?.visitEnds(mind.nowMs);
    if (orders) yield* this.#obey(call, orders);
    if (isVisit) {
      yield* this.acts.contaminate(DEPART);
      this.#visitsUnderWay--;
    }
    return call;
  }

  #give(need: Need): void {
    const given = { ...need, atMs: this.#mind.nowMs };
    if (this.#workplace) this.#workplace.order(given);
    else this.#agenda?.offer(given);
  }

  /** Between two steps, carries out the orders that the last one was too short for. */
  *#obey(call: CallUnderWay, orders: Orders): Script {
    const late = orders.take(NOT_YET);
    for (const need of late) {
      this.#give(need);
      const occurrence = this.#agenda?.begin(this.#mind.nowMs);
      if (occurrence) yield* this.behaviour(occurrence);
    }
    if (late.length > 0 && call.place) yield* this.acts.walkTo(call.place);
  }

  #keysFor(procedure: ProcedureId): (string | number)[] {
    addTo(this.#timesCalled, procedure);
    return [procedure, this.#timesCalled.get(procedure) ?? 0];
  }

  #leftOf({ occurrence, startMs, interruptedMs }: CallUnderWay): number {
    const { nowMs } = this.#mind;
    return timeLeft(occurrence, (occurrence?.lengthMs ?? 0) - (nowMs - startMs - interruptedMs), nowMs);
  }

  *#step(
    call: CallUnderWay,
    move: TaskMove,
    taskIndex: number,
    before: Before,
    drawn: ReturnType<typeof drawTiming>,
  ): Script {
    const { diary } = this.#part;
    const mind = this.#mind;
    const { task } = move;
    const lengthMs = call.occurrence?.lengthMs;
    const fills = lengthMs !== undefined && task.id === call.mainTask;
    const share = (ms: number) =>
      lengthMs === undefined || !call.mainTask ? ms : Math.min(ms, Math.round(LARGEST_SIDE_SHARE * lengthMs));
    const waitMs = waitsAfter(before, task) && !fills ? share(drawn.waitMs) : 0;
    const durationMs = fills ? this.#leftOf(call) : share(drawn.durationMs);
    const chosenMs = mind.nowMs;
    const node = diary.nodeIndex(move, taskIndex);
    const doing: Doing = { task, node, row: this.#choose(node), equipment: undefined };

    const place =
      before === "nothing" && this.#placeless ? "room" : (call.side?.placeOf(task) ?? task.staging.place);
    const queuedBeforeMs = this.#company?.queuedMs ?? 0;
    const arrived =
      place !== "here" && (yield* this.acts.walkTo(place, waitMs, task.staging.pose === "crawl"));
    // Waiting for the bathroom takes nothing from her time in it.
    const atTheDoorMs = (this.#company?.queuedMs ?? 0) - queuedBeforeMs;
    call.interruptedMs += atTheDoorMs;
    if (arrived) call.place = place;
    if (!arrived && task.staging.place !== "here") diary.unplaced.add(taskIndex);
    if (!arrived && waitMs > 0) yield* outcomeOf({ kind: "wait", ms: waitMs });

    doing.equipment = this.#workplace?.equipmentFor(task);
    const queuedMs = atTheDoorMs + (doing.equipment ? yield* this.acts.take(doing.equipment) : 0);

    const actMs = mind.nowMs;
    const startMs = task.durationIncludesTravel || fills ? chosenMs + waitMs + queuedMs : actMs;
    const endMs = Math.max(startMs + durationMs, actMs + SHORTEST_ACT_MS);
    call.overrunMs += endMs - (chosenMs + waitMs + queuedMs + durationMs);
    diary.steps.complete(doing.row, { startMs, actMs, endMs });
    if (call.visit !== undefined) this.#orders?.stepBegins(task, actMs);
    this.#company?.takesUp(task);
    yield* this.acts.begin(task, taskIndex);
    if (this.#workplace?.isProtected(task)) yield* outcomeOf({ kind: "wait", ms: endMs - actMs });
    else yield* this.#spend(call, endMs - actMs, doing);
    if (doing.equipment) yield* this.acts.release(doing.equipment);
    yield* this.acts.finish(task, taskIndex, !isOver(call));
  }

  #choose(node: number): number {
    return this.#part.diary.steps.append({
      chosenMs: this.#mind.nowMs,
      startMs: NOT_YET,
      actMs: NOT_YET,
      endMs: NOT_YET,
      node,
    });
  }

  /** Stays for so much of the call's own time, and after each interruption walks back for what is left. */
  *#spend(call: CallUnderWay, ms: number, doing?: Doing): Script {
    const agenda = this.#agenda;
    const mind = this.#mind;
    const { diary } = this.#part;
    let leftMs = ms;
    while (leftMs > 0 && !isOver(call)) {
      if (this.#orders) for (const need of this.#orders.take(mind.nowMs)) this.#give(need);
      let interrupter = agenda?.begin(mind.nowMs);
      if (!interrupter) {
        const nextMs = Math.min(agenda?.nextMs ?? NOT_YET, this.#orders?.nextMs ?? NOT_YET);
        const stayMs = Math.min(leftMs, nextMs - mind.nowMs);
        const fromMs = mind.nowMs;
        // Anything may wake her early: a need may have been offered.
        yield [{ kind: "wait", ms: stayMs }];
        leftMs -= mind.nowMs - fromMs;
        continue;
      }
      if (doing) diary.steps.complete(doing.row, { endMs: mind.nowMs });
      if (doing && !call.isRest) diary.brokenOff.push(doing.row);
      if (doing?.equipment) yield* this.acts.release(doing.equipment);
      call.stoppedMs = mind.nowMs;
      if (call.isRest) call.endedBy = interrupter;
      while (interrupter && !call.isRest) {
        yield* this.behaviour(interrupter);
        interrupter = isOver(call) ? undefined : agenda?.begin(mind.nowMs);
      }
      if (isOver(call)) return;
      if (doing) doing.row = this.#choose(doing.node);
      if (call.place) yield* this.acts.walkTo(call.place);
      if (doing?.equipment) yield* this.acts.take(doing.equipment);
      call.interruptedMs += mind.nowMs - call.stoppedMs;
      leftMs = Math.max(0, timeLeft(call.occurrence, leftMs, mind.nowMs));
      if (!doing) continue;
      diary.steps.complete(doing.row, { startMs: mind.nowMs, actMs: mind.nowMs, endMs: mind.nowMs + leftMs });
      this.#company?.takesUp(doing.task);
    }
    // Someone else has put an end to it.
    if (doing && leftMs > 0) diary.steps.complete(doing.row, { endMs: mind.nowMs });
  }
}

function isOver({ occurrence, endedBy }: CallUnderWay): boolean {
  return endedBy !== undefined || !!occurrence?.isGivenUp;
}
