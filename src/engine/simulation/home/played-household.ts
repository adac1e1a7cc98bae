// What company adds to the copy of each one's model that is played: raising help, and sitting with a guest or a carer.

import { DAY_MS, MINUTE_MS } from "../../calendar";
import { NO_WAIT } from "../../model/assumed-timing";
import type { Model } from "../../model/model";
import type { ProcedureId } from "../../model/procedure";
import { procedureOfTasks } from "../../model/procedure-of-tasks";
import type { Behaviour, Routine } from "../../model/routine";
import { type Task, taskIdOf } from "../../model/task";
import type { Place } from "../../site/places";
import type { Pose } from "../../site/poses";
import type { Site } from "../../site/site";
import { spotsOf } from "../../site/spots";
import type { Cues, ResolvedScenario } from "../scenario/resolved";
import type { HomeScenario } from "../scenario/scenario";
import { hasOthers, isDweller, isGuest } from "./household";
import { behavioursAt } from "./routine-facts";

export const RAISE_HELP = "company:help" as ProcedureId;
export const SIT_WITH_GUEST = "company:guest" as ProcedureId;
export const SEE_THE_CARER = "company:carer" as ProcedureId;

/** Assumed: from being found to being on her feet again. */
export const HELP_MS = 15 * MINUTE_MS;

export const isCompanyBehaviour = ({ id }: Behaviour): boolean => id.startsWith("company:");

/** Where a guest does what was observed on a ward. The bedside is wherever the resident is, and the rest is in her bag. */
const AT_HOME: Partial<Record<string, Place>> = {
  "bed-foot": "bedside",
  "drip-stand": "bedside",
  monitor: "bedside",
  ultrasound: "bedside",
  curtain: "here",
  "hand-rub": "here",
  "hand-rub-outside": "here",
  gloves: "here",
  bin: "sink",
  trolley: "table",
  computer: "table",
  cabinet: "medicines",
} satisfies Partial<Record<Place, Place>>;

/** A home has these for a guest, though its plan does not offer them. */
export const GUEST_PLACES = ["bedside", ...Object.keys(AT_HOME)];

export function fixedTask(id: string, name: string, place: string, pose: Pose, ms: number): Task {
  return {
    id: taskIdOf(id),
    name,
    duration: { ms: { family: "fixed", value: ms }, origin: "assumed" },
    wait: NO_WAIT,
    durationIncludesTravel: false,
    staging: { place, pose, origin: "edited" },
  };
}

const HELP = fixedTask(RAISE_HELP, "Call for help and stay with her", "bedside", "crouch", HELP_MS);
const TALK = fixedTask(SIT_WITH_GUEST, "Sit and talk", "sofa", "talk", DAY_MS);
/** A carer who stays for longer than this is company, and the day goes on around her. */
const ATTEND = fixedTask(SEE_THE_CARER, "Sit for the carer", "sofa", "sit", 45 * MINUTE_MS);

function withAct(model: Model, { id, name }: Behaviour, task: Task): Model {
  return {
    ...model,
    tasks: [...model.tasks, task],
    procedures: [...model.procedures, procedureOfTasks(id, name, [task])],
  };
}

const unplanned = (id: ProcedureId, name: string, priority: number): Behaviour => ({
  id,
  name,
  trigger: { kind: "scheduled", slots: [] },
  priority,
  origin: "assumed",
});

const above = (others: Behaviour[]) => 1 + Math.max(0, ...others.map(({ priority }) => priority));

const raisingHelp = (others: Behaviour[]): Behaviour => unplanned(RAISE_HELP, "Raise help", above(others));

/** A guest takes the place of her pastimes, and of nothing else: whatever may interrupt a pastime may interrupt that. */
function sittingWithGuests(model: Model, routine: Routine): Model {
  const pastimes = routine.behaviours.filter(({ trigger }) => trigger.kind === "spare-time");
  const ids = pastimes.map(({ id }) => id);
  const priority = 0.5 + Math.max(-1, ...pastimes.map((each) => each.priority));
  const sitting = { ...unplanned(SIT_WITH_GUEST, "Has company", priority), interrupts: ids };
  const behaviours = routine.behaviours.map((each) =>
    each.interrupts && (ids.length === 0 || each.interrupts.some((id) => ids.includes(id)))
      ? { ...each, interrupts: [...each.interrupts, SIT_WITH_GUEST] }
      : each,
  );
  return { ...withAct(model, sitting, TALK), routine: { ...routine, behaviours: [...behaviours, sitting] } };
}

/** For her carer she puts down whatever she is doing, unless she is asleep or in the bathroom. */
function seeingCarers(model: Model): Model {
  const { routine } = model;
  if (!routine) return model;
  const busy = (["toilet", "shower", "basin"] as const).flatMap((place) => behavioursAt(model, place));
  const seeing = {
    ...unplanned(SEE_THE_CARER, "With the carer", above(routine.behaviours)),
    interrupts: routine.behaviours.flatMap(({ id, isSleep }, index) =>
      isSleep || busy.includes(index) ? [] : id,
    ),
  };
  return {
    ...withAct(model, seeing, ATTEND),
    routine: { ...routine, behaviours: [...routine.behaviours, seeing] },
  };
}

function inAHome(model: Model, site: Site): Model {
  const offered = new Set<string>(spotsOf(site).map(({ place }) => place));
  const tasks = model.tasks.map((task) => {
    const { place } = task.staging;
    const instead = !offered.has(place) && Object.hasOwn(AT_HOME, place) && AT_HOME[place];
    return instead ? { ...task, staging: { ...task.staging, place: instead } } : task;
  });
  return { ...model, tasks };
}

export function withHousehold(resolved: ResolvedScenario<HomeScenario>): ResolvedScenario<HomeScenario> {
  const { scenario, site } = resolved;
  if (!hasOthers(scenario)) return resolved;
  const hasGuests = scenario.cast.some(isGuest);
  const played = scenario.cast.map((member, index): { model: Model; cues: Cues } => {
    const own = resolved.models[index];
    const cues = resolved.cues?.[index] ?? { needs: [], orders: [], behaviours: [] };
    if (isGuest(member)) {
      const help = raisingHelp(cues.behaviours);
      return {
        model: withAct(inAHome(own, site), help, HELP),
        cues: { ...cues, behaviours: [...cues.behaviours, help] },
      };
    }
    const model =
      hasGuests && own.routine && isDweller(member) ? seeingCarers(sittingWithGuests(own, own.routine)) : own;
    const { routine } = model;
    if (!routine || !isDweller(member)) return { model, cues };
    const help = raisingHelp(routine.behaviours);
    const behaviours = [...routine.behaviours, help];
    return { model: { ...withAct(model, help, HELP), routine: { ...routine, behaviours } }, cues };
  });
  return { ...resolved, models: played.map(({ model }) => model), cues: played.map(({ cues }) => cues) };
}
