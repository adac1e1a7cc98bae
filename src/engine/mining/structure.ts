// A procedure from some questions, with every move of a corpus counted along its way through them.
import { type Cycle, type DecisionPoint, END, type NodeId } from "../model/procedure";
import { passesInputOf } from "../model/task";
import { unusedName } from "../text";
import type { Corpus } from "./corpus/corpus";
import { forEachMove, totalsOf } from "./corpus/moves";
import { type FoundPair, proposedPair } from "./corpus/pairs";
import type { FoundCycle } from "./loops";
import {
  cycleAnnotation,
  loopName,
  mainProcedure,
  observedExits,
  passesInput,
  type Structure,
  taskNodeIds,
} from "./parts";
import { conditionOf, ruleIdOf } from "./questions/conditions";
import type { Test } from "./questions/features";
import { attributeInputs } from "./questions/inputs";
import { askedAgain, questionOf } from "./questions/names";
import { isCounting, type Question, Routes } from "./questions/routes";

/** A cycle, and the task after which it turns: its last, or the one that all its passes return to. */
export type TurningCycle = FoundCycle & { turn: number; isAnchored: boolean };

export type Found = { cycles: TurningCycle[]; pairs: FoundPair[] };

/** The task that most often comes before a question, or the number of tasks for the start. */
function taskBefore(routes: Routes, question: number): number {
  const [host] = routes.questions[question].sources;
  const upstream = routes.questions.findIndex((_, other) => routes.listsOf(other).includes(host));
  return upstream < 0 ? host : taskBefore(routes, upstream);
}

/** By what is asked, so that mining again finds the same point. A second on one column also says where it stands. */
function pointIds({ taskNames }: Corpus, routes: Routes): NodeId[] {
  const ids: string[] = [];
  routes.questions.forEach(({ tests: [{ feature }] }, index) => {
    const about = [
      feature.kind,
      "task" in feature && taskNames[feature.task],
      "fact" in feature && feature.fact.name,
    ];
    const id = `ask:${about.filter(Boolean).join(":")}`;
    ids.push(ids.includes(id) ? unusedName(`${id}:${taskNames[taskBefore(routes, index)] ?? ""}`, ids) : id);
  });
  return ids as NodeId[];
}

/** A cycle is shown where a question counts its passes. */
function annotationsOf(corpus: Corpus, cycles: TurningCycle[], routes: Routes, ids: NodeId[]): Cycle[] {
  return cycles.flatMap((cycle) => {
    const point = routes.questions.findIndex((question) => {
      const { feature } = question.tests[0];
      return isCounting(question) && "task" in feature && [cycle.turn, ...cycle.tasks].includes(feature.task);
    });
    return point < 0 ? [] : cycleAnnotation(corpus, cycle, ids[point]);
  });
}

export function structureOf(corpus: Corpus, { cycles, pairs }: Found, questions: Question[]): Structure {
  const { taskNames } = corpus;
  const routes = new Routes(taskNames.length, questions);
  const ids = pointIds(corpus, routes);
  const targets = [...taskNodeIds(corpus), END, ...ids];
  const counts = Array.from({ length: routes.listCount }, () => new Uint32Array(targets.length));
  const count = (list: number, exit: number) => void counts[list][exit]++;
  forEachMove(corpus, (move) => routes.follow(move, count));
  const exitsOf = (list: number) => observedExits(counts[list], targets);

  const loopOf = (task: number) => loopAfter(task, cycles, taskNames);
  const names: string[] = [];
  const points = questions.map(({ tests }, index): DecisionPoint => {
    const name = questionOf(tests, taskNames, loopOf);
    names.push(
      names.includes(name) ? unusedName(askedAgain(name, taskNames[taskBefore(routes, index)]), names) : name,
    );
    const lists = routes.listsOf(index).map(exitsOf);
    const rules = tests.map((test, rule) => {
      const condition = conditionOf(test, taskNames);
      return { id: ruleIdOf(condition), when: [condition], exits: lists[rule], origin: "observed" as const };
    });
    return { id: ids[index], kind: "decision", name: names[index], rules, otherwise: lists[tests.length] };
  });
  const procedure = {
    ...mainProcedure(corpus, exitsOf, points, annotationsOf(corpus, cycles, routes, ids)),
    pairs: pairs.map((pair) => proposedPair(corpus, pair)),
  };

  const tests = questions.flatMap((question) => question.tests);
  return { ...inputsOf(corpus, cycles, tests), procedures: [procedure] };
}

function loopAfter(
  task: number,
  cycles: TurningCycle[],
  taskNames: string[],
): { name: string; isHub: boolean } {
  const own = cycles.filter(({ turn }) => turn === task);
  const isHub = own.some(({ isAnchored }) => isAnchored);
  const tasks = isHub ? [task] : own.flatMap((cycle) => cycle.tasks);
  return { name: loopName(tasks.map((each) => taskNames[each])), isHub };
}

/** The attributes that the tests read, and then the numbers of passes that they draw. */
export function inputsOf(
  corpus: Corpus,
  cycles: TurningCycle[],
  tests: Test[],
): Omit<Structure, "procedures"> {
  const { taskNames, members } = corpus;
  const drawn = tests.flatMap(({ feature }) => (feature.kind === "drawn" ? feature.task : []));
  const totals = drawn.length > 0 ? totalsOf(corpus) : [];
  const passes = drawn.map((task) =>
    passesInput(passesInputOf(taskNames[task]), loopAfter(task, cycles, taskNames).name, totals[task]),
  );
  const attributes = attributeInputs(tests, members);
  return {
    inputs: [...attributes.inputs, ...passes.map(({ input }) => input)],
    inputTables: [...attributes.tables, ...passes.map(({ table }) => table)],
  };
}
