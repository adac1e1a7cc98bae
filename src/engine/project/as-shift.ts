// Turns a project's visits into a ward shift.
import { inputIdOf } from "../mining/attributes/facts";
import type { OtherWork, ShiftEvidence } from "../mining/shift-evidence";
import type { Input } from "../model/input";
import type { Model } from "../model/model";
import { publishedTaskLike } from "../model/published-durations";
import { DAY_MS, dayOf, HOUR_MS } from "../model/routine/calendar";
import type { TaskId } from "../model/task";
import { defaultScenario } from "../simulation/default-scenario";
import type { Scenario } from "../simulation/scenario";
import { type Call, type Errand, MOST_AN_HOUR, type Shift } from "../simulation/shift/shift";
import { bedsIn, staffed } from "../simulation/shift/staffing";
import { CABINET, CALL_LIGHT, FETCH_MEDICATION, PHONE_CALL, WRITE_UP } from "../simulation/shift/usual-jobs";
import { ward } from "../site/layouts/ward";
import type { Site } from "../site/site";
import { guessStaging } from "../site/staging";
import type { Project } from "./project";

export type ShiftChoices = {
  nurses: number;
  patients: number;
  medicationTasks: TaskId[];
  evidence?: ShiftEvidence;
};

const OF_THE_NURSE = /nurse|staff|hcw|worker|resource|observer|approach|style|role|shift/i;

export function guessMedicationTasks({ tasks }: Model): TaskId[] {
  const likely = tasks.filter(({ name }) => publishedTaskLike(name) === "administer meds");
  return (likely.length > 0 ? likely : tasks.filter(({ staging }) => staging.pose === "give")).map(
    ({ id }) => id,
  );
}

function describesPatient({ id, name, source }: Input): boolean {
  return id === inputIdOf(name) && source.kind === "observed" && !OF_THE_NURSE.test(name);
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

/** The project's own plan if it has the beds, and otherwise a ward of double rooms that has. */
function wardFor(sites: Site[], patients: number): Site {
  return (
    sites.find((site) => bedsIn(site).length >= patients) ??
    ward({ rooms: Math.max(8, 2 * Math.ceil(patients / 4)), beds: 2 })
  );
}

/** Every scenario becomes the same shift, played with the model that it had. */
export function asShift(project: Project, model: Model, choices: ShiftChoices): Project {
  const site = wardFor(project.sites, choices.patients);
  const shift = shiftFor(model, choices);
  const [nurse] = defaultScenario(model, "ward").scenario.cast;
  const scenarios = project.scenarios.map(({ answers: _, ...old }): Scenario => {
    const first = {
      ...nurse,
      id: "nurse-1",
      name: "Nurse 1",
      model: old.cast[0].model,
      inputs: old.cast[0].inputs,
    };
    const scenario = {
      ...old,
      startMs: dayOf(old.startMs) * DAY_MS + 7 * HOUR_MS,
      length: { ms: 12 * HOUR_MS },
      observationName: "Duty",
      shift,
      cast: [{ ...first, subjects: [] }],
    };
    return staffed(staffed(scenario, site, { patients: 0 }), site, choices);
  });
  return {
    ...project,
    sites: project.sites.includes(site) ? project.sites : [...project.sites, site],
    scenarios,
  };
}
