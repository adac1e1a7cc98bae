// Where a row is a step each column has its own meaning. Where it is a whole observation, many are alike.
import { kindOfCell, kindOfTexts } from "../../cells/cell-kind";
import {
  namesEnd,
  namesOrder,
  namesPosition,
  namesStart,
  namesTimeOrDuration,
  observationRank,
  taskRank,
} from "../../cells/column-names";
import type { CoveredRow, Merge } from "./covered-rows";
import type { Header } from "./merged-header";

type Rules = {
  coversAcross(merge: Merge): boolean;
  /** Whether a row shares its task with the row above and has no time, number or observation of its own. */
  continuesStep(row: CoveredRow, above: string[]): boolean;
};

const LONGEST_HEADING = 200;

/** `head` is the sheet's first rows. */
export function mergeRules(header: Header | undefined, head: CoveredRow[]): Rules {
  const names = (header?.names ?? head[0]?.cells.map(() => "") ?? []).map((name) =>
    name.slice(0, LONGEST_HEADING),
  );
  const isPeriod = names.map((name) => kindOfCell(name) !== "text");
  const ranks = names.map((name) => (namesPosition(name) ? 0 : taskRank(name)));
  const best = ranks.reduce((a, b) => Math.max(a, b), 0);
  if (best >= 2) return rulesForSteps(names, ranks.indexOf(best), isPeriod);

  const body = head.filter(({ line }) => line > (header?.line ?? 0));
  const holdsTimes = names.map((_, c) => {
    const kind = kindOfTexts(body.map(({ cells }) => cells[c].slice(0, LONGEST_HEADING)).filter(Boolean));
    return kind !== "text" && kind !== "number";
  });
  // A state lasts through its periods, but a task under "Step 1" and "Step 2" is still done once.
  const isStep = names.map((name) => namesPosition(name) && taskRank(name) > 0);
  return {
    coversAcross: ({ left, right }) => !isStep[left] && !holdsTimes.slice(left, right + 1).includes(true),
    continuesStep: () => false,
  };
}

function rulesForSteps(names: string[], task: number, isPeriod: boolean[]): Rules {
  const [starts, ends] = [names.map(namesStart), names.map(namesEnd)];
  const tellsStepsApart = names.map(
    (name, c) => isPeriod[c] || observationRank(name) > 0 || namesTimeOrDuration(name) || namesOrder(name),
  );
  return {
    coversAcross: ({ left, right }) => isPeriod[left] || (right === left + 1 && starts[left] && ends[right]),
    continuesStep: ({ line, cells, merges }, above) =>
      merges.some(({ top, left }) => left === task && top < line) &&
      cells.every((cell, c) => !cell || !tellsStepsApart[c] || cell === above[c]),
  };
}
