// The refined method: a few questions where something outside the sequence decides, and habits for the rest.
import type { MiningSettings } from "../model/mining-record";
import type { ModelContent } from "../model/model";
import type { Task } from "../model/task";

import type { Corpus } from "./corpus/corpus";
import { calibrated } from "./habits/calibrate";
import { findHabits } from "./habits/find-habits";
import type { Mined, Structure } from "./parts";
import { prune } from "./prune";
import { type Question, Routes } from "./questions/routes";
import type { RuleSearch } from "./rule-search";
import { inputsOf, structureOf } from "./structure";
import { alwaysEnds } from "./traps";

/** One setting of the detail slider. `question` is the one that it adds to the setting before. */
export type DetailStep = { rules: number; question?: string };

const rulesIn = (questions: Question[]) => questions.reduce((total, { tests }) => total + tests.length, 0);

/** By the number of questions kept. */
export function detailSteps(corpus: Corpus, search: RuleSearch): DetailStep[] {
  const { nodes } = structureOf(corpus, search, search.questions).procedures[0];
  const names = nodes.flatMap((node) => (node.kind === "decision" ? node.name : []));
  return [
    { rules: 0 },
    ...names.map((question, index) => ({ question, rules: rulesIn(search.questions.slice(0, index + 1)) })),
  ];
}

type Settings = Pick<MiningSettings, "detail" | "pruneBelow">;

function prunedStructure(
  corpus: Corpus,
  search: RuleSearch,
  questions: Question[],
  share: number,
): Structure {
  const structure = structureOf(corpus, search, questions);
  return { ...structure, procedures: structure.procedures.map((procedure) => prune(procedure, share)) };
}

export function mineRefined(
  corpus: Corpus,
  tasks: Task[],
  search: RuleSearch,
  settings: Settings,
): Mined<ModelContent> {
  const { detail, pruneBelow } = settings;
  const questions = search.questions.filter((_, index, all) =>
    detail === undefined ? index < search.suggested : rulesIn(all.slice(0, index + 1)) <= detail,
  );
  let structure = prunedStructure(corpus, search, questions, pruneBelow);
  // Pruning, or a move that the search did not see, can leave a rule with no way out.
  while (questions.length > 0 && !alwaysEnds(structure)) {
    questions.pop();
    structure = prunedStructure(corpus, search, questions, pruneBelow);
  }

  const found = findHabits(
    corpus,
    search,
    new Routes(corpus.taskNames.length, questions),
    structure.procedures[0],
  );
  const tests = [...questions.flatMap((question) => question.tests), ...(found?.tests ?? [])];
  const inputsIn = (part: Corpus) => inputsOf(part, search.cycles, tests);
  return {
    content: found
      ? calibrated(corpus, {
          tasks,
          ...inputsIn(corpus),
          procedures: [found.procedure],
          habits: found.habits,
        })
      : { tasks, ...structure },
    tablesOf: (part) => inputsIn(part).inputTables,
  };
}
