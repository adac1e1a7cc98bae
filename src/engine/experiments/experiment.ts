// What a study comes to: the scenarios to play, all with the same seeds, and all that their results rest on.

import { dequal } from "dequal";
import { keyOfSample } from "../model/groups/fixed";
import type { Model } from "../model/model";
import { withoutOutline } from "../model/section";
import type { AuditedSample } from "../protocol/audited";
import { NO_PROTOCOL, type Protocol } from "../protocol/protocol";
import { Refusal } from "../refusal";
import { hasOthers } from "../simulation/home/household";
import { resolveScenario } from "../simulation/resolve";
import type { Scenario } from "../simulation/scenario/scenario";
import { modelsIn, withRole } from "../simulation/scenario/scenario";
import { layoutOf, layoutsOf } from "../site/sensors/layouts";
import type { Site } from "../site/site";
import { hashText } from "../stats/random";
import { compareText } from "../text";
import { asStudied } from "./study/as-studied";
import { sweptKnob, sweptValues } from "./study/knobs";
import type { Problem } from "./study/problems";
import { notice, problemsIn } from "./study/problems";
import { samplesOf } from "./study/sample";
import type { Known, Study } from "./study/study";
import { applicableStudy, incidentsToTry } from "./study/study";
import { emptyStandards, unheededTasks } from "./study/unheeded";
import type { TrialPlan } from "./trials/trials";
import { trialsOf } from "./trials/trials";

/** `swept` is the value of the study's knob, for a scenario that the sweep made. */
type Arm = { scenario: Scenario; swept?: number };

/** The first arm is the baseline. `trials` is what a home is tried with. */
export type Experiment = {
  arms: Arm[];
  models: Model[];
  sites: Site[];
  protocol: Protocol;
  /** Of the observations that its scenarios play. */
  audited: AuditedSample[];
  study: Omit<Study, "headline">;
  trials: TrialPlan;
  problems: Problem[];
};

const UNIT_TEXTS = { "%": "%", s: " s", "": "" };

const CALLED = { visits: "visits", home: "a home", shift: "a shift" };

export const isOtherLayout = ({ id }: Scenario): boolean => id.startsWith("layout ");

/** The baseline with each layout of its plan that no scenario has fitted yet. */
function withOtherLayouts([baseline, ...others]: Scenario[], sites: Site[]): Scenario[] {
  const site = sites.find(({ id }) => id === baseline.site);
  if (baseline.kind !== "home" || !site) return [];
  const fitted = [baseline, ...others]
    .filter((scenario) =>
      dequal({ ...scenario, id: baseline.id, name: baseline.name, layout: "" }, { ...baseline, layout: "" }),
    )
    .map(({ layout }) => layoutOf(site, layout).id);
  return layoutsOf(site)
    .filter(({ id }) => !fitted.includes(id))
    .map(({ id, name }) => ({ ...baseline, id: `layout ${id}`, name: `Sensors: ${name}`, layout: id }));
}

/** The id of the arm that shows what the others at home cost the monitor. */
export const ALONE = "living alone";

/** The baseline's first resident by herself, if she is not so already. */
function withoutOthers(baseline: Scenario): Scenario[] {
  const [resident] = withRole(baseline, "resident");
  return baseline.kind === "home" && hasOthers(baseline) && resident
    ? [{ ...baseline, id: ALONE, name: `${resident.name}, living alone`, cast: [resident] }]
    : [];
}

/** Only a sensor that every arm has is made to die, so that they all meet the same incidents. */
function sensorsInCommon(scenarios: Scenario[], sites: Site[]): string[] {
  const [first = [], ...others] = scenarios.flatMap(({ site, layout }) =>
    sites.filter(({ id }) => id === site).map((plan) => layoutOf(plan, layout).sensors.map(({ id }) => id)),
  );
  return first.filter((id) => others.every((ids) => ids.includes(id))).sort(compareText);
}

export function experimentOf(known: Known, chosen?: Study): Experiment {
  const { models, sites } = known;
  const baseline = known.scenarios.at(0);
  if (!baseline) throw new Refusal("There is no scenario to run yet. Build a model first.");
  const { headline: _, ...study } = applicableStudy({ ...known, study: chosen });
  const own = known.scenarios.filter(({ kind }) => kind === baseline.kind);
  const scenarios = own.map(asStudied);
  const knob = sweptKnob(known, study);
  const sweep =
    knob && study.sweep
      ? sweptValues(knob, study.sweep).map((swept) => ({
          swept,
          scenario: {
            ...asStudied(knob.set(swept)),
            id: `sweep ${swept}`,
            name: `${knob.name}: ${swept}${UNIT_TEXTS[knob.unit ?? ""]}`,
          },
        }))
      : [];
  const layouts = withOtherLayouts(scenarios, sites);
  const added: Arm[] = [
    ...[...layouts, ...withoutOthers(scenarios[0])].map((scenario) => ({ scenario })),
    ...sweep,
  ];
  const protocol = (baseline.kind !== "home" && known.protocol) || NO_PROTOCOL;
  const studied = { scenarios, models, sites, protocol };
  // An added arm is a scenario with one change, and has its problems.
  const problems = problemsIn(studied, study).map((problem) => {
    const heirs = added.filter(({ swept }) =>
      problem.scenarios.includes((swept !== undefined && knob?.of) || baseline.id),
    );
    return { ...problem, scenarios: [...problem.scenarios, ...heirs.map(({ scenario }) => scenario.id)] };
  });
  const unlike = known.scenarios
    .filter((scenario) => !own.includes(scenario))
    .map(({ name, kind }) =>
      notice(`“${name}” is left out: it is ${CALLED[kind]}, and the baseline is ${CALLED[baseline.kind]}.`),
    );
  const essence = ({ mining, ...model }: Model): Model => ({
    ...model,
    procedures: model.procedures.map(({ positions: _, ...procedure }) => withoutOutline(procedure)),
    mining: mining && {
      ...mining,
      training: { ...mining.training, recipe: undefined, hasOtherFiles: undefined },
    },
  });
  const arms = [...scenarios.map((scenario) => ({ scenario })), ...added];
  // A shift's care model is played with nothing fixed.
  const played = new Set([
    ...arms.flatMap(({ scenario }) => samplesOf(scenario, models).map((sample) => sample?.key)),
    ...modelsIn(scenarios, models).map((model) => keyOfSample(model)),
  ]);
  return {
    arms,
    models: modelsIn(scenarios, models).map(essence),
    sites: sites.filter(({ id }) => scenarios.some((scenario) => scenario.site === id)),
    protocol,
    audited: (known.audited ?? []).filter(({ key }) => played.has(key)),
    study,
    trials: {
      ...incidentsToTry(study),
      mortal: baseline.kind === "home" ? sensorsInCommon([...scenarios, ...layouts], sites) : [],
    },
    problems: [
      ...problems,
      ...unlike,
      ...(baseline.kind === "home" ? [] : [...unheededTasks(studied), ...emptyStandards(studied)]),
    ],
  };
}

/** The seed of a run, which is the same in every scenario. */
export function seedOfRun(studySeed: number, run: number): number {
  return hashText(`run ${run}`, studySeed) >>> 0;
}

/** The scenario of one run, to be played again. `trial` chooses among a home's. */
export function scenarioOfRun(experiment: Experiment, arm: number, run: number, trial = 0): Scenario {
  const scenario = { ...experiment.arms[arm].scenario, seed: seedOfRun(experiment.study.seed, run) };
  return scenario.kind === "home"
    ? trialsOf(resolveScenario(experiment, scenario), experiment.trials)[trial]
    : scenario;
}
