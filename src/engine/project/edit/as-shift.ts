// Turns a project's visits into a ward shift.

import { produce } from "immer";
import { DAY_MS, dayOf, HOUR_MS } from "../../calendar";
import type { OtherWork, ShiftEvidence } from "../../mining/shift-evidence";
import type { Input } from "../../model/input";
import { inputIdOf } from "../../model/input";
import type { Model } from "../../model/model";
import { publishedTaskLike } from "../../model/published-durations";
import type { TaskId } from "../../model/task";
import { dressedAs } from "../../simulation/default-scenario";
import { onTheClock } from "../../simulation/scenario/anchor";
import type { Scenario, ShiftScenario, VisitsScenario } from "../../simulation/scenario/scenario";
import { type Call, type Errand, MOST_AN_HOUR, type Shift } from "../../simulation/scenario/shift";
import { bedsIn, patientsIn, staffed, withEvenLists } from "../../simulation/scenario/staffing";
import {
  CABINET,
  CALL_LIGHT,
  FETCH_MEDICATION,
  PHONE_CALL,
  WRITE_UP,
} from "../../simulation/shift/usual-jobs";
import { isShipped } from "../../site/layouts/shipped";
import { ward } from "../../site/layouts/ward";
import { givesMedication } from "../../site/poses";
import type { Site } from "../../site/site";
import { guessStaging } from "../../site/staging";
import { wordsOf } from "../../text";
import type { Project } from "../document/project";
import { freeSiteId, rehoused } from "./with-site";

export type ShiftChoices = {
  nurses: number;
  patients: number;
  medicationTasks: TaskId[];
  evidence?: ShiftEvidence;
};

const OF_THE_NURSE =
  /^(nurse|staff|hcw|worker|resource|observer|approach|style|role|shift)(s|id|type|name|\d+)?$/i;

export function guessMedicationTasks({ tasks }: Model): TaskId[] {
  const likely = tasks.filter(({ name }) => publishedTaskLike(name) === "administer meds");
  return (likely.length > 0 ? likely : tasks.filter(({ staging }) => givesMedication(staging.pose))).map(
    ({ id }) => id,
  );
}

function describesPatient({ id, name, source }: Input): boolean {
  return (
    id === inputIdOf(name) &&
    source.kind === "observed" &&
    !wordsOf(name).some((word) => OF_THE_NURSE.test(word))
  );
}

function jobOf({ name, duration }: OtherWork, kind: string) {
  return { id: `job:${kind}:${name}` as TaskId, name, duration, ...guessStaging(name) };
}

function errandsIn({ between, visits }: ShiftEvidence): Errand[] {
  return between.map((work) => {
    const { id, name, duration, pose } = jobOf(work, "between");
    const isFetching = publishedTaskLike(name)?.startsWith("obtain");
    const timesAVisit = Math.min(50, work.count / Math.max(1, visits));
    return {
      id,
      name,
      duration,
      pose,
      timesAVisit,
      when: isFetching ? "before" : "after",
      place: isFetching ? "cabinet" : "corridor",
    };
  });
}

function interruptionsIn({ interruptions, hours }: ShiftEvidence): Call[] {
  return interruptions.map((work) => {
    const { id, name, duration, pose } = jobOf(work, "interruption");
    const timesAnHour =
      hours > 0 ? Math.min(MOST_AN_HOUR, work.count / hours) : PHONE_CALL.timesAnHour / interruptions.length;
    return { ...PHONE_CALL, id, name, duration, pose, timesAnHour };
  });
}

function shiftFor(model: Model, { medicationTasks, evidence }: ShiftChoices): Shift {
  const [between, interruptions] = evidence ? [errandsIn(evidence), interruptionsIn(evidence)] : [[], []];
  const atCabinet = model.tasks.filter(({ staging }) => staging.place === "cabinet");
  const fetches = atCabinet.length > 0 || between.some(({ place }) => place === "cabinet");
  const errands = [...(fetches ? [] : [FETCH_MEDICATION]), ...(between.length > 0 ? between : [WRITE_UP])];
  return {
    rounds: [8 * 60, 12 * 60, 17 * 60],
    lateAfterMs: HOUR_MS,
    careModel: model.id,
    patientInputs: model.inputs.filter(describesPatient).map(({ id }) => id),
    medicationTasks,
    careTasks: model.tasks.flatMap(({ id, name }) =>
      ["other care", "perform assessment"].includes(publishedTaskLike(name) ?? "") &&
      !medicationTasks.includes(id)
        ? id
        : [],
    ),
    returnsAVisit: evidence ? evidence.returns / Math.max(1, evidence.visits - evidence.returns) : 0,
    errands,
    calls: interruptions.length > 0 ? interruptions : [CALL_LIGHT, PHONE_CALL],
    equipment: [
      {
        ...CABINET,
        tasks: [...atCabinet, ...errands.filter(({ place }) => place === "cabinet")].map(({ id }) => id),
      },
    ],
    protectedTasks: [],
    protectsRounds: false,
    autonomy: "alone",
  };
}

const USUAL_PATIENTS = 16;

function planOf({ sites }: Project, { site }: Scenario): Site {
  return sites.find(({ id }) => id === site) ?? sites[0];
}

/** Sixteen, or as many as fit on every plan where the user has chosen or drawn one. */
export function suggestedPatients(project: Project): number {
  const plans = [...new Set(project.scenarios.map((scenario) => planOf(project, scenario)))];
  const beds = plans.map((plan) => bedsIn(plan).length).filter((count) => count > 0);
  return plans.length === 1 && isShipped(plans[0]) ? USUAL_PATIENTS : Math.min(USUAL_PATIENTS, ...beds);
}

/** The scenarios whose plans have too few beds for so many patients. */
export function crowdedOut(project: Project, patients: number): Scenario[] {
  return project.scenarios.filter(
    (each) => each.kind === "visits" && bedsIn(planOf(project, each)).length < patients,
  );
}

/** A ward of double rooms. */
function wardFor(project: Project, patients: number): Site {
  const site = ward({ rooms: Math.max(8, 2 * Math.ceil(patients / 4)), beds: 2 });
  const held = project.sites.find(({ id }) => id === site.id);
  return held && bedsIn(held).length >= patients ? held : { ...site, id: freeSiteId(project, site.id) };
}

/** In a shift it is the patient who has such an input, so what was fixed for the nurse is typed in for every patient. */
function typeInFixedInputs(draft: Scenario, { patientInputs }: Shift, { inputs }: Model): void {
  for (const member of draft.cast) {
    for (const { input, value } of member.inputs ?? []) {
      const attribute = inputs.find(({ id }) => id === input && patientInputs.includes(id))?.name;
      if (attribute === undefined) continue;
      for (const patient of patientsIn(draft).filter(({ id }) => member.subjects.includes(id)))
        patient.values = [
          ...(patient.values ?? []).filter((each) => each.attribute !== attribute),
          { attribute, value },
        ];
    }
    member.inputs &&= member.inputs.filter(({ input }) => !patientInputs.includes(input));
  }
}

function nurseIdOf({ cast }: Scenario, member: string): string {
  const index = cast.findIndex(({ id }) => id === member);
  return `nurse-${Math.max(0, index) + 1}`;
}

/** Answers are left behind, since they were to questions on visits that the shift does not have. */
function onShift(
  { answers: _, asks: __, asksAfterMs: ___, ...old }: VisitsScenario,
  shift: Shift,
): ShiftScenario {
  const { cast } = dressedAs("ward", old);
  return withEvenLists({
    ...old,
    kind: "shift",
    startMs: dayOf(old.startMs) * DAY_MS + 7 * HOUR_MS,
    length: { ms: 12 * HOUR_MS },
    observationName: "Duty",
    shift,
    cast: cast.map((member, index) => ({
      ...member,
      id: `nurse-${index + 1}`,
      name: `Nurse ${index + 1}`,
      figure: "nurse",
    })),
    ...(old.absent && { absent: old.absent.map((each) => ({ ...each, of: [] })) }),
    ...(old.cues && {
      cues: old.cues.map((cue) => ({ ...onTheClock(cue), member: nurseIdOf(old, cue.member) })),
    }),
  });
}

/** Every scenario of visits becomes the same shift, and keeps all else that it had: its plan too, if that has the beds. */
export function asShift(project: Project, model: Model, choices: ShiftChoices): Project {
  const shift = shiftFor(model, choices);
  const [crowded, larger] = [crowdedOut(project, choices.patients), wardFor(project, choices.patients)];
  const scenarios = project.scenarios.map((old) => {
    if (old.kind !== "visits") return old;
    const plan = planOf(project, old);
    const site = crowded.includes(old) ? larger : plan;
    const scenario = staffed(rehoused(onShift(old, shift), plan, site), site, choices);
    return produce(scenario, (draft) => typeInFixedInputs(draft, shift, model));
  });
  const bookmarks = project.bookmarks?.map((mark) => {
    const old = project.scenarios.find(({ id }) => id === mark.scenario);
    return old?.kind === "visits" ? { ...onTheClock(mark), member: nurseIdOf(old, mark.member) } : mark;
  });
  const isNew = crowded.length > 0 && !project.sites.includes(larger);
  return {
    ...project,
    sites: isNew ? [...project.sites, larger] : project.sites,
    scenarios,
    ...(bookmarks && { bookmarks }),
  };
}
