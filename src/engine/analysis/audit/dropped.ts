// A task that the user has dropped from the data may well have been done, so its absence is no miss.
import type { Cleaning } from "../../log/spec";
import { standardName } from "../../protocol/bound";
import type { Protocol } from "../../protocol/protocol";
import { canBeUndone, hasTrigger } from "../../protocol/standard";
import { unknownNames, type Vocabulary, vocabularyOfLog } from "../../protocol/vocabulary";
import { quoted } from "../../text";

/** By the names that a protocol has for them. */
export function droppedTasks(cleaning: readonly Cleaning[] = []): string[] {
  return cleaning.flatMap((step, at) => {
    if (step.do !== "drop") return [];
    const renamings = cleaning.slice(0, at).filter((each) => each.do === "rename");
    return vocabularyOfLog(step.tasks, renamings).flatMap(({ sources }) => sources);
  });
}

/** As much of a protocol as can still be checked. The steps of the procedure keep their places. */
export function withoutDropped(
  protocol: Protocol,
  vocabulary: Vocabulary,
  dropped: readonly string[],
): { protocol: Protocol; cautions: string[] } {
  const cautions: string[] = [];
  const goneOf = (names: string[]) =>
    unknownNames(names, vocabulary).filter((name) => dropped.includes(name));
  const isLost = (names: string[]) =>
    goneOf(names).length > 0 && unknownNames(names, vocabulary).length === new Set(names).size;
  /** It is not, once any of the lists that it needs has no task left. */
  function isChecked(subject: string, needed: string[][], others: string[] = []): boolean {
    const lost = needed.filter(isLost);
    const gone = goneOf(lost.length > 0 ? lost.flat() : [...needed.flat(), ...others]);
    const why = `${quoted(gone)} ${gone.length > 1 ? "were" : "was"} dropped under Tasks`;
    if (lost.length > 0) cautions.push(`${subject} is left out: ${why}.`);
    else if (gone.length > 0) cautions.push(`${subject}: ${why}, so only its other tasks count.`);
    return lost.length === 0;
  }
  const standards = protocol.standards.filter((standard) => {
    const { kind, tasks, of, undoneBy } = standard;
    const needed = hasTrigger(kind) ? [tasks, of] : [tasks];
    return isChecked(standardName(standard, vocabulary), needed, canBeUndone(kind) ? undoneBy : []);
  });
  const checklist = protocol.checklist?.map((step, index) =>
    isChecked(`Step ${index + 1} of the procedure`, [step.tasks]) ? step : { ...step, isOptional: true },
  );
  const { rub = [], soap = [], patient = [], aseptic = [], fluid = [] } = protocol.hands ?? {};
  const hands = isChecked("The count of unclean touches", [
    [...rub, ...soap],
    [...patient, ...aseptic, ...fluid],
  ])
    ? protocol.hands
    : undefined;
  return { protocol: { ...protocol, standards, checklist, hands }, cautions };
}
