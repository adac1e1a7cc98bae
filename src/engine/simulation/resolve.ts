import { getOrInsert } from "../maps";
import type { Fixed } from "../model/groups/fixed";
import type { Model } from "../model/model";
import type { AuditedSample } from "../protocol/audited";
import { bound } from "../protocol/bound";
import { NO_PROTOCOL, type Protocol } from "../protocol/protocol";
import { vocabularyOfModel } from "../protocol/vocabulary";
import { Refusal } from "../refusal";
import type { Site } from "../site/site";
import { changedModel } from "./changes/changed-model";
import { withNudges } from "./changes/plan-nudges";
import { leaningOf } from "./changes/plan-takes";
import { withIncidents } from "./home/plan-incidents";
import { withHousehold } from "./home/played-household";
import { withCues } from "./performer/cues";
import { isOfKind, type Prepared, type ResolvedScenario } from "./scenario/resolved";
import { livesAtHome, type Scenario, shiftOf } from "./scenario/scenario";
import { playedModel } from "./shift/played-model";

/** Gives another model in place of one that is ready to be played with those inputs. */
export type Variation = (model: Model, fixed: readonly Fixed[]) => Model;

/**
 * Looks up the site and the models, and adds to each model what the scenario asks of whoever plays it. With fixed
 * columns, changes or typed shares that takes seconds. Visits lean toward what is `audited`, unless they are `varied`.
 */
export function resolveScenario<Of extends Scenario>(
  project: { sites: Site[]; models: Model[]; protocol?: Protocol; audited?: readonly AuditedSample[] },
  scenario: Of,
  varied?: Variation,
): ResolvedScenario<Of> {
  const { protocol = NO_PROTOCOL, audited = [] } = project;
  const site = project.sites.find(({ id }) => id === scenario.site);
  if (!site) throw new Refusal(`The site of “${scenario.name}” is no longer in the project.`);
  const modelOf = (wanted: string, whose: string) => {
    const model = project.models.find(({ id }) => id === wanted);
    if (!model) throw new Refusal(`The model that ${whose} is no longer in the project.`);
    return model;
  };
  const shift = shiftOf(scenario);
  const changes = scenario.kind === "home" ? [] : (scenario.changes ?? []);
  function prepared(own: Model, fixed: readonly Fixed[]): Prepared {
    const model = changedModel(own, fixed, changes);
    return varied
      ? { model: varied(model, fixed) }
      : { model, leaning: leaningOf(own, fixed, changes, { protocol, audited }) };
  }
  const care = shift && prepared(modelOf(shift.careModel, `the patients of “${scenario.name}” follow`), []);

  function playing(own: Model, fixed: readonly Fixed[]) {
    const { model: changed, leaning } = prepared(own, fixed);
    const { model: visit, nudges } = withNudges(changed, changes, protocol, leaning);
    const model = shift && care ? playedModel(visit, care.model, shift) : visit;
    return {
      model,
      conduct: {
        protocol: bound(protocol, vocabularyOfModel({ ...model, mining: own.mining })),
        nudges,
        leaning,
      },
    };
  }
  // Those who play alike share one model, and so all that is worked out from it.
  const alike = new Map<string, ReturnType<typeof playing>>();
  const cast = scenario.cast.map((member, index) => {
    const { inputs = [] } = member;
    const own = modelOf(member.model, `“${member.name}” plays`);
    checkSuits(own, index, scenario);
    return getOrInsert(alike, JSON.stringify([own.id, inputs]), () => playing(own, inputs));
  });
  const conduct = scenario.kind === "home" ? undefined : cast.map((each) => each.conduct);
  const cued = withCues<ResolvedScenario<Of>>({
    scenario,
    site,
    models: cast.map(({ model }) => model),
    conduct,
    care,
  });
  return isOfKind(cued, "home") ? { ...withIncidents(withHousehold(cued)), scenario } : cued;
}

function checkSuits(model: Model, member: number, scenario: Scenario): void {
  const [{ name }, livesThere] = [scenario.cast[member], livesAtHome(scenario, member)];
  if (livesThere === !!model.routine) return;
  throw new Refusal(
    livesThere
      ? `In “${scenario.name}”, “${name}” lives at home, but “${model.name}” has no daily routine. Choose another model for her.`
      : `In “${scenario.name}”, “${name}” plays the daily routine “${model.name}”, which only someone who lives in a home can. Choose another model for her.`,
  );
}
