// How each model was built, what was done to it by hand, and how its fit was judged.
import type { DayValidation } from "../../../../engine/analysis/days/validation";
import type { TrustReport } from "../../../../engine/analysis/fit/trust";
import { isEdited } from "../../../../engine/model/as-mined";
import { habitsInForce } from "../../../../engine/model/habit";
import type { MiningSettings } from "../../../../engine/model/mining-record";
import { type Model, type ModelContent, suppliedSteps, tasksInUse } from "../../../../engine/model/model";
import { hasMemory } from "../../../../engine/model/play/run-counts";
import { editPhrases } from "../../../../engine/model/reading/edits";
import type { Task } from "../../../../engine/model/task";
import type { Project } from "../../../../engine/project/document/project";
import { isOutOfDate } from "../../../../engine/project/document/recipe";
import { asMinedId } from "../../../../engine/project/document/versions";
import { counted, formatShare, listed, quoted } from "../../../../engine/text";
import { builtFrom } from "../../../views/figures/provenance";
import type { Cite } from "./sources";

export type TestedModel = { model: Model; fit?: TrustReport; days?: DayValidation };

const MOST_EDITS_TOLD = 12;
const MOST_TASKS_NAMED = 5;

function kindOf({ routine }: Model, cite: Cite): string {
  return routine
    ? `a daily routine of scheduled, recurring and spare-time behaviours ${cite("routine")}`
    : `a sequential compressed Markov decision process ${cite("magic")}`;
}

function methodOf({ method, maxCycle, pruneBelow, routine, detail }: MiningSettings): string {
  if (routine) return "";
  const how =
    method === "magic"
      ? `by the MAGIC algorithm, with all repeats counted first and cycles of up to ${counted(maxCycle, "task")}`
      : `by Understudy’s refinement of the MAGIC algorithm, with the number of decision rules chosen ${detail === undefined ? "by cross-validation" : "by us"}`;
  return ` ${how}${pruneBelow > 0 ? `, and transitions under ${formatShare(pruneBelow)} pruned` : ""}`;
}

function sizeOf({ routine, tasks, procedures, habits }: ModelContent): string {
  if (routine) return counted(routine.behaviours.length, "behaviour");
  const points = procedures.flatMap(({ nodes }) => nodes).filter(({ kind }) => kind === "decision");
  const { length } = habitsInForce(habits);
  return listed([
    counted(tasks.length, "task"),
    points.length > 0 ? counted(points.length, "decision point") : "no decision point",
    ...(length > 0
      ? [`${counted(length, "habit")} (effects of earlier steps or of a group on the next step)`]
      : []),
  ]);
}

function editSentence(model: Model): string {
  const phrases = editPhrases(model);
  if (phrases.length === 0) return isEdited(model) ? "We then edited it by hand." : "";
  const untold = phrases.length - MOST_EDITS_TOLD;
  const told = [
    ...phrases.slice(0, MOST_EDITS_TOLD),
    ...(untold > 0 ? [`made ${counted(untold, "more edit")}`] : []),
  ];
  return `We then edited it by hand: we ${told.map((each, at) => (at > 0 && at === told.length - 1 ? `and ${each}` : each)).join("; ")}.`;
}

/** Those that were added by hand are told among the edits. */
function assumptionSentences(model: Model): string[] {
  const [{ mining }, supplied] = [model, suppliedSteps(model).map(({ name }) => name)];
  if (supplied.length > 0)
    return [
      `The steps around and between its activities (${quoted(supplied)}) were assumed, as were their durations.`,
    ];
  if (!mining || mining.settings.routine) return [];
  const done = tasksInUse(mining.base);
  const tasks = mining.base.tasks.filter(({ id }) => done.has(id));
  const which = (some: Task[], all: string) => {
    if (some.length === tasks.length) return all;
    return some.length > MOST_TASKS_NAMED
      ? counted(some.length, "task")
      : quoted(some.map(({ name }) => name));
  };
  const spanned = tasks.filter(({ durationIncludesTravel }) => durationIncludesTravel);
  const assumed = tasks.filter(({ duration }) => duration.origin === "assumed");
  return [
    spanned.length > 0
      ? `The data did not give both a start and an end for ${which(spanned, "any task")}, so the time between steps, waiting included, stood for the duration.`
      : "",
    assumed.length > 0
      ? `The durations of ${which(assumed, "all tasks")} were assumed, or shared out from the times that there were.`
      : "",
  ];
}

/** Only where it matters: weights alone give the data's own shares. */
const sharesSentence = (model: Model) =>
  hasMemory(model) && !model.routine
    ? "The percentages on its graph were found by playing it, and can differ from the shares in the data."
    : "";

function daysSentence({ days }: TestedModel): string {
  if (!days) return "";
  const tried =
    days.protocol === "halves"
      ? `The routine was also fitted again to ${counted(days.days.trained, "alternate day")}, and compared with the other ${days.days.tested}`
      : `It was also compared with ${counted(days.days.tested, "alternate day")}`;
  return `Fit was judged by comparing each activity’s daily count and time in a simulated year with the recorded ones, spread over the ${Number(days.days.covered.toFixed(1))} days that they covered. ${tried} by the use of each hour, and by Kolmogorov–Smirnov tests of start times and durations.`;
}

function fitSentence(tested: readonly TestedModel[]): string {
  const pairs = tested.flatMap(({ model, fit }) => {
    if (!fit) return [];
    const { noun, real, simulated, isOwnData } = fit.compared;
    const [of, recorded] = [tested.length > 1 ? ` of “${model.name}”` : "", counted(real, "recorded one")];
    return `${counted(simulated, `simulated ${noun}`)}${of} with ${isOwnData ? `the ${recorded} that the model was built from` : recorded}`;
  });
  const sizes = tested.some(({ fit }) => fit?.duration) ? "length and time" : "length";
  return pairs.length > 0
    ? `Fit was judged by comparing ${listed(pairs)}. We used Fisher’s exact tests, with a Bonferroni correction, for the tasks that were done, repeated or reordered, and Kolmogorov–Smirnov tests for ${sizes}.`
    : "";
}

/** A model's unedited twin needs no sentences of its own, and a method is told once. */
export function modelSentences(tested: readonly TestedModel[], project: Project, cite: Cite): string[] {
  const own = tested.filter(({ model }) => !tested.some((each) => asMinedId(each.model.id) === model.id));
  let lastMethod: string | undefined;
  const ofEach = own.flatMap(({ model }) => {
    const [{ name, mining }, from] = [model, builtFrom(model, project)];
    if (!mining) {
      lastMethod = undefined;
      return `The model “${name}”, ${kindOf(model, cite)}, was specified by hand or imported, and not mined in this study.`;
    }
    const method = methodOf(mining.settings);
    const built =
      method === lastMethod
        ? `“${name}” was built in the same way from ${from}.`
        : `The model “${name}”, ${kindOf(model, cite)}, was ${model.routine ? "fitted to" : "mined from"} ${from}${method}.`;
    lastMethod = method;
    return [
      `${built} It had ${sizeOf(mining.base)}.`,
      isOutOfDate(model, project.logs.at(0)) ? "It was built before the last change to the data." : "",
      ...assumptionSentences(model),
      sharesSentence(model),
      editSentence(model),
    ];
  });
  return [...ofEach, fitSentence(own), ...new Set(own.map(daysSentence))];
}
