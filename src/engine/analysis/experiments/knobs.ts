// The numbers of a scenario that can be swept.
import { produce } from "immer";
import type { Model } from "../../model/model";
import { rangeOf } from "../../model/number-range";
import { MOST_AGENTS, type Scenario } from "../../simulation/scenario";
import { MOST_AN_HOUR, type Shift } from "../../simulation/shift/shift";
import { bedsIn, patientsIn, staffed } from "../../simulation/shift/staffing";
import type { Site } from "../../site/site";
import type { Study } from "./study";

export type Knob = {
  id: string;
  name: string;
  value: number;
  min: number;
  max: number;
  isWhole: boolean;
  set(value: number): Scenario;
};

export function knobsOf(scenario: Scenario, site: Site, model: Model): Knob[] {
  const { cast, shift } = scenario;
  const edited = (edit: (draft: Scenario, value: number) => void) => (value: number) =>
    produce(scenario, (draft) => void edit(draft, value));
  const ofShift = (edit: (draft: Shift, value: number) => void) =>
    edited((draft, value) => draft.shift && edit(draft.shift, value));
  const whole = { isWhole: true, min: 1 };

  const inputs = model.inputs
    .filter(({ type }) => type === "number")
    .map(
      ({ id, name, ...input }): Knob => ({
        id: `input:${id}`,
        name: `Input “${name}”`,
        value: 1,
        min: -1_000_000,
        max: 1_000_000,
        ...rangeOf(model, { id, name, ...input }),
        set: edited((draft, value) => {
          if (shift?.patientInputs.includes(id)) {
            for (const patient of patientsIn(draft))
              patient.values = [
                ...(patient.values ?? []).filter(({ attribute }) => attribute !== name),
                { attribute: name, value },
              ];
          } else {
            for (const member of draft.cast)
              member.inputs = [
                ...(member.inputs ?? []).filter(({ input }) => input !== id),
                { input: id, value },
              ];
          }
        }),
      }),
    );
  const speed: Knob = {
    id: "speed",
    name: "Walking speed (m/s)",
    value: cast[0].metresPerSecond,
    min: 0.05,
    max: 50,
    isWhole: false,
    set: edited((draft, value) => {
      for (const member of draft.cast) member.metresPerSecond = value;
    }),
  };
  if (!shift) return [...inputs, speed];

  return [
    {
      ...whole,
      id: "nurses",
      name: "Nurses",
      value: cast.length,
      max: MOST_AGENTS,
      set: (nurses) => staffed(scenario, site, { nurses }),
    },
    {
      ...whole,
      id: "patients",
      name: "Patients",
      value: patientsIn(scenario).length,
      max: bedsIn(site).length,
      set: (patients) => staffed(scenario, site, { patients }),
    },
    ...shift.equipment.map(
      ({ id, name, units }, index): Knob => ({
        ...whole,
        id: `units:${id}`,
        name: `${name}: units`,
        value: units,
        max: 1000,
        set: ofShift((draft, value) => void Object.assign(draft.equipment[index], { units: value })),
      }),
    ),
    ...shift.calls.map(
      ({ id, name, timesAnHour }, index): Knob => ({
        id: `rate:${id}`,
        name: `${name}: times an hour`,
        value: timesAnHour,
        min: 0,
        max: MOST_AN_HOUR,
        isWhole: false,
        set: ofShift((draft, value) => void Object.assign(draft.calls[index], { timesAnHour: value })),
      }),
    ),
    ...inputs,
    speed,
  ];
}

/** The number of the baseline that the study sweeps, if it still has it. */
export function sweptKnob(
  { scenarios: [baseline], models, sites }: { scenarios: Scenario[]; models: Model[]; sites: Site[] },
  { sweep }: Pick<Study, "sweep">,
): Knob | undefined {
  const site = sites.find(({ id }) => id === baseline?.site);
  const model = models.find(({ id }) => id === baseline?.cast[0].model);
  return site && model && knobsOf(baseline, site, model).find(({ id }) => id === sweep?.knob);
}

export function sweptValues(
  { min, max, isWhole }: Knob,
  { from, to, steps }: { from: number; to: number; steps: number },
): number[] {
  const values = Array.from({ length: steps }, (_, step) =>
    Math.min(max, Math.max(min, from + ((to - from) * step) / (steps - 1))),
  );
  return [
    ...new Set(values.map((value) => (isWhole ? Math.round(value) : Number(value.toPrecision(3))))),
  ].sort((a, b) => a - b);
}
