import { type Input, TYPE_OF_VALUES } from "../model/input";
import type { Model } from "../model/model";
import { Refusal } from "../refusal";
import type { Site } from "../site/site";
import { script } from "../world/agent";
import { Frames } from "../world/frames";
import { World } from "../world/world";
import { type Cues, withCues } from "./cues";
import { populate } from "./domain";
import { Effects } from "./effects";
import { answerBook } from "./facts";
import { Ground } from "./ground";
import { HistoryRecorder } from "./history";
import { disturbanceOf } from "./incidents/disturbance";
import { type Planned, withIncidents } from "./incidents/plan";
import { THING } from "./kinds";
import { play } from "./player";
import { AgentRecorder, recordCounter } from "./recorder";
import { type CastMember, LONGEST_RUN_DAYS, type Scenario } from "./scenario";
import { Board } from "./shift/board";
import { workOvertime } from "./shift/overtime";
import { playedModel } from "./shift/played-model";
import { work } from "./shift/work";
import type { Question, Trace } from "./trace";

const LONGEST_RUN_MS = LONGEST_RUN_DAYS * 86_400_000;

/** A scenario with what it refers to. `models` holds one for each of the cast. */
export type Production = {
  scenario: Scenario;
  site: Site;
  models: Model[];
  incidents?: Planned[];
  /** For each of the cast. */
  cues?: Cues[];
  /** A shift's care model. */
  care?: Model;
};

export function productionOf(project: { sites: Site[]; models: Model[] }, scenario: Scenario): Production {
  const site = project.sites.find(({ id }) => id === scenario.site);
  if (!site) throw new Refusal(`The site of “${scenario.name}” is no longer in the project.`);
  const { cast, shift } = scenario;
  const modelOf = (wanted: string, whose: string) => {
    const model = project.models.find(({ id }) => id === wanted);
    if (!model) throw new Refusal(`The model that ${whose} is no longer in the project.`);
    return model;
  };
  const care = shift && modelOf(shift.careModel, `the patients of “${scenario.name}” follow`);
  // Those who play alike share one model, and so all that is worked out from it.
  const alike = new Map<string, Model>();
  const models = cast.map(({ model: id, name, inputs = [] }) => {
    const key = JSON.stringify([id, inputs]);
    const own = () => withFixedInputs(modelOf(id, `“${name}” plays`), inputs);
    const model = alike.get(key) ?? (shift && care ? playedModel(own(), care, shift) : own());
    alike.set(key, model);
    return model;
  });
  return care
    ? withCues({ scenario, site, models, care })
    : withIncidents(withCues({ scenario, site, models }));
}

function withFixedInputs(model: Model, fixed: NonNullable<CastMember["inputs"]>): Model {
  if (fixed.length === 0) return model;
  const inputs = model.inputs.map((input): Input => {
    const value = fixed.find((each) => each.input === input.id)?.value;
    return typeof value === TYPE_OF_VALUES[input.type] && value !== undefined
      ? { ...input, source: { kind: "fixed", value } }
      : input;
  });
  return { ...model, inputs };
}

export type Run = {
  /** Plays on to `untilMs` on the scenario's clock, or to the end. After a refusal, the trace so far is still good. */
  advance(untilMs?: number): void;
  /** Plays a shift on from its end, until all that it asked for is done. False if the nurses cannot catch up. */
  workOvertime(): boolean;
  trace(): Trace;
};

/**
 * An `attended` run stops at the first question that the scenario holds no answer to. Any other uses its fallback.
 * One that is only to be measured need not record what `explains` it: its decisions and inputs.
 */
export function startRun(production: Production, { attended = false, explains = true } = {}): Run {
  const { scenario, site, models, care, cues } = production;
  const { startMs, seed, length, shift, asksAfterMs = 0 } = scenario;
  if ("ms" in length && length.ms > LONGEST_RUN_MS) throw new Refusal("A run can last ten years at most.");
  const lastMs = startMs + ("ms" in length ? length.ms : LONGEST_RUN_MS);
  const count = recordCounter();
  const ground = new Ground(site, count, (): number => world.nowMs);
  const world = new World({ seed, startMs, space: ground });
  const effects = new Effects(world, count);
  populate(world, scenario, ground, effects);
  const board =
    shift && care && new Board({ scenario, shift, site, models, care, cues }, world, ground, count);
  const truth = new HistoryRecorder(world.objects, world, count);
  const knowing = (beliefs: Frames) => ({ beliefs, history: new HistoryRecorder(beliefs, world, count) });
  const shared = knowing(new Frames());

  const disturbance = disturbanceOf(production);
  let playing = scenario.cast.length;
  let isAttended = attended;
  let question: Question | undefined;
  const presenter = {
    answerTo: answerBook(scenario.answers ?? [], () => isAttended && world.nowMs >= startMs + asksAfterMs),
    ask(asked: Question): void {
      question ??= asked;
      world.pause();
    },
  };
  const players = scenario.cast.map((member, index) => {
    const { id, knowledge, bandwidth } = member;
    const subjects = member.subjects.map((subject) => world.objects.named(subject));
    if (subjects.includes(undefined))
      throw new Refusal(`“${member.name}” looks after someone who is not in the scenario.`);
    const body = world.objects.create(id, THING);
    ground.placeMember(body, member, subjects[0]);
    const diary = new AgentRecorder(id, count, explains);
    const interference = index === 0 ? disturbance : undefined;
    const process = script(function* (mind) {
      const part = {
        scenario,
        member,
        model: models[index],
        diary,
        presenter,
        interference,
        cues: cues?.[index],
      };
      yield* board ? work(part, mind, board, index) : play(part, mind);
      if (--playing === 0) world.pause();
    });
    const { beliefs, history } =
      knowledge === "world"
        ? { beliefs: world.objects, history: truth }
        : knowledge === "shared"
          ? shared
          : knowing(new Frames());
    effects.attachTasks(body, models[index].tasks, beliefs);
    world.addAgent({ body: id, processes: [process], beliefs, bandwidth });
    return { diary, history };
  });

  return {
    advance(untilMs = lastMs) {
      if (playing > 0 && !question) world.advance(Math.min(untilMs, lastMs));
    },
    workOvertime() {
      isAttended = false;
      return !board || workOvertime(world, board);
    },
    trace() {
      const agents = players.map(({ diary, history }) => diary.track(history.history()));
      return {
        startMs,
        endMs: world.nowMs,
        spots: ground.wayfinder.spots,
        routes: [...ground.wayfinder.routes],
        bodies: ground.bodies.map((body) => body.track()),
        agents,
        truth: truth.history(),
        noises: [...effects.noises],
        incidents: disturbance.happenings(agents[0], world.nowMs),
        duties: board?.records() ?? [],
        question,
      };
    },
  };
}
