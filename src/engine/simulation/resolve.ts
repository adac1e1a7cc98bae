import { getOrInsert } from "../maps";
import { type Input, TYPE_OF_VALUES } from "../model/input";
import type { Model } from "../model/model";
import { tuned } from "../model/play/tuning";
import { Refusal } from "../refusal";
import type { Site } from "../site/site";
import { withIncidents } from "./home/plan-incidents";
import { withCues } from "./performer/cues";
import { isOfKind, type ResolvedScenario } from "./scenario/resolved";
import { type CastMember, livesAtHome, type Scenario, shiftOf } from "./scenario/scenario";
import { playedModel } from "./shift/played-model";

/** Looks up the site and the models, and adds to each model what the scenario asks of whoever plays it. */
export function resolveScenario<Of extends Scenario>(
  project: { sites: Site[]; models: Model[] },
  scenario: Of,
): ResolvedScenario<Of> {
  const site = project.sites.find(({ id }) => id === scenario.site);
  if (!site) throw new Refusal(`The site of “${scenario.name}” is no longer in the project.`);
  const modelOf = (wanted: string, whose: string) => {
    const model = project.models.find(({ id }) => id === wanted);
    if (!model) throw new Refusal(`The model that ${whose} is no longer in the project.`);
    return tuned(model);
  };
  const shift = shiftOf(scenario);
  const care = shift && modelOf(shift.careModel, `the patients of “${scenario.name}” follow`);
  // Those who play alike share one model, and so all that is worked out from it.
  const alike = new Map<string, Model>();
  const models = scenario.cast.map((member, index) => {
    const { inputs = [] } = member;
    const own = modelOf(member.model, `“${member.name}” plays`);
    checkSuits(own, index, scenario);
    return getOrInsert(alike, JSON.stringify([own.id, inputs]), () => {
      const fixed = withFixedInputs(own, inputs);
      return shift && care ? playedModel(fixed, care, shift) : fixed;
    });
  });
  const cued = withCues<ResolvedScenario<Of>>({ scenario, site, models, care });
  return isOfKind(cued, "home") ? { ...withIncidents(cued), scenario } : cued;
}

function checkSuits(model: Model, member: number, scenario: Scenario): void {
  const [{ name }, livesThere] = [scenario.cast[member], livesAtHome(scenario, member)];
  if (livesThere === !!model.routine) return;
  throw new Refusal(
    livesThere
      ? `In “${scenario.name}”, “${name}” lives at home, but “${model.name}” has no daily routine. Choose another model for her.`
      : `In “${scenario.name}”, “${name}” plays the daily routine “${model.name}”, which only the resident of a home can. Choose another model for her.`,
  );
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
