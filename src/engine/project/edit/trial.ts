// What a presenter changes while stepping in. It is laid over the project, which has none of it until she keeps it.
import { produce } from "immer";
import { roomFor } from "../../model/edit/shares";
import { setShare } from "../../model/edit/transitions";
import type { InputId, Value } from "../../model/input";
import type { Model } from "../../model/model";
import { type ListId, listOf, type NodeId, type ProcedureId } from "../../model/procedure";
import type { Anchor } from "../../simulation/scenario/anchor";
import type { Cue } from "../../simulation/scenario/cue";
import type { Incident } from "../../simulation/scenario/incident";
import type { Answer, Scenario } from "../../simulation/scenario/scenario";
import type { Project } from "../document/project";

export type Tried =
  | { do: "order"; cue: Cue }
  | { do: "take back the orders" }
  | { do: "trigger"; incident: Incident }
  | { do: "answer"; answer: Answer }
  | { do: "ask again" }
  /** With neither a value nor a time to ask the room from, the input is as in the model. */
  | { do: "set"; member: string; input: InputId; value?: Value; asksFrom?: Omit<Anchor, "step"> }
  | { do: "share"; model: string; procedure: ProcedureId; list: ListId; to: NodeId; share: number };

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function setInput(
  scenario: Scenario,
  { member, input, value, asksFrom }: Extract<Tried, { do: "set" }>,
): void {
  const player = scenario.cast.find(({ id }) => id === member);
  if (!player) return;
  const isOther = (each: { member: string; input: InputId }) =>
    each.member !== member || each.input !== input;
  const fixed = (player.inputs ?? []).filter((each) => each.input !== input);
  const asks = (scenario.asks ?? []).filter(isOther);
  player.inputs = unlessEmpty(value === undefined ? fixed : [...fixed, { input, value }]);
  scenario.asks = unlessEmpty(asksFrom ? [...asks, { ...asksFrom, input }] : asks);
  scenario.answers = unlessEmpty((scenario.answers ?? []).filter(isOther));
}

function change(scenario: Scenario, tried: Tried): void {
  if (tried.do === "order") scenario.cues = [...(scenario.cues ?? []), tried.cue];
  else if (tried.do === "take back the orders") delete scenario.cues;
  else if (tried.do === "answer") scenario.answers = [...(scenario.answers ?? []), tried.answer];
  else if (tried.do === "set") setInput(scenario, tried);
  else if (tried.do === "trigger" && scenario.kind === "home")
    scenario.incidents = [...(scenario.incidents ?? []), tried.incident];
  else if (tried.do === "ask again") {
    delete scenario.answers;
    delete scenario.asksAfterMs;
  }
}

/** The model may have been edited since, and a chance of what is no longer there is left out. */
function withShare(model: Model, tried: Tried): Model {
  if (tried.do !== "share" || tried.model !== model.id) return model;
  const procedure = model.procedures.find(({ id }) => id === tried.procedure);
  const exits = (procedure && listOf(procedure, tried.list)) ?? [];
  const most = exits.some(({ to }) => to === tried.to) ? roomFor(exits, tried.to) : undefined;
  return most === undefined
    ? model
    : setShare(tried.list, tried.to, Math.min(most, tried.share))(model, tried.procedure);
}

/** The same list, unless a chance was changed. */
export function modelsWith(models: Model[], trial: readonly Tried[]): Model[] {
  const changed = models.map((model) => trial.reduce(withShare, model));
  return changed.some((model, index) => model !== models[index]) ? changed : models;
}

export function scenarioWith(scenario: Scenario, trial: readonly Tried[]): Scenario {
  return produce(scenario, (draft) => {
    for (const tried of trial) change(draft, tried);
  });
}

export function withTrialKept(project: Project, scenario: string, trial: readonly Tried[]): Project {
  return {
    ...project,
    models: modelsWith(project.models, trial),
    scenarios: project.scenarios.map((each) => (each.id === scenario ? scenarioWith(each, trial) : each)),
  };
}
