// What a new shift starts with, where the observations do not say. Every rate here is assumed.
import { publishedDuration } from "../../model/published-durations";
import type { TaskId, Timing } from "../../model/task";
import { type Distribution, lognormalWith } from "../../stats/distribution";
import type { Call, Equipment, Errand } from "../scenario/shift";

const assumed = (ms: Distribution): Timing => ({ ms, origin: "assumed" });

export const FETCH_MEDICATION: Errand = {
  id: "job:fetch medication" as TaskId,
  name: "Fetch medication",
  when: "before",
  timesAVisit: 1,
  duration: assumed(publishedDuration("obtain meds from the cabinet")),
  place: "cabinet",
  pose: "reach",
};

export const WRITE_UP: Errand = {
  id: "job:write up" as TaskId,
  name: "Write up in the hallway",
  when: "after",
  timesAVisit: 0.5,
  duration: assumed(publishedDuration("document in the hallway")),
  place: "corridor",
  pose: "write",
};

export const CALL_LIGHT: Call = {
  id: "job:call light" as TaskId,
  name: "Answer a call light",
  from: "patient",
  timesAnHour: 0.5,
  priority: 5,
  duration: assumed(lognormalWith(240_000, 180_000)),
  place: "bedside",
  pose: "talk",
};

export const PHONE_CALL: Call = {
  id: "job:phone call" as TaskId,
  name: "Take a phone call",
  from: "nurse",
  timesAnHour: 2,
  priority: 4,
  duration: assumed(lognormalWith(90_000, 70_000)),
  place: "here",
  pose: "talk",
};

export const CABINET: Equipment = {
  id: "cabinet",
  name: "Dispensing cabinet",
  units: 1,
  isFixed: true,
  tasks: [],
};
