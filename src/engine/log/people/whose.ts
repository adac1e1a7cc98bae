// Whose row is whose, in a diary that is kept of several people.
import type { Inspected } from "../findings/finding";
import { renameValues } from "../fold";
import { filledDown } from "../layout/grouping";
import type { LogAttribute } from "../log";
import { plainWords } from "../names/plain-words";
import { headingSays } from "../names/vocabulary";
import { gatherAttribute } from "../select";
import { namingColumns } from "../spec";
import { spellingKey } from "../spelling";
import { FILE_COLUMN } from "../table/file-names";
import { describingColumns } from "./recognise";

/** These people write a diary, or come into it, but it is not of them. */
const BYSTANDERS =
  /\b(by|with|nurse|rn|hc[aw]|staff|employee|worker|care(r|giver)|doctor|dr|physician|clinician|therapist|observ\w+|beobachter|coder|rater|auditor|assessor|researcher|author|creator|resource|assistant|visitor|relative|address|postcode|e?mail|phone|dob|birth\w*)\b/;
const OF_A_DIARY = /^(id|whose|member|diarist|inhabitant|individual|household member)$/;

function guessedColumn({ files }: Inspected): string | undefined {
  const naming = files.flatMap(({ mapping }) => namingColumns(mapping));
  return describingColumns(files).find((name) => {
    const words = plainWords(name).join(" ");
    if (name === FILE_COLUMN || BYSTANDERS.test(words)) return false;
    return (
      headingSays(name) === "person" || (OF_A_DIARY.test(words) && (words !== "id" || naming.includes(name)))
    );
  });
}

/** With the files' own values. The column may name the observations, and so be no attribute. */
export function whoseSteps(inspected: Inspected, chosen: string | undefined): LogAttribute | undefined {
  const { log } = inspected.cleaned;
  const column = log.clock === "calendar" && inspected.table.find(chosen ?? guessedColumn(inspected) ?? "");
  if (!column) return undefined;
  const cleaned = log.attributes.find(({ name }) => name === column.name);
  const own =
    cleaned && !cleaned.codes.includes(0)
      ? cleaned
      : gatherAttribute({ name: column.name, ...filledDown(column.coded()) }, log.firstRows);
  const spellings = new Map(own.values.toReversed().map((value) => [spellingKey(value), value]));
  return renameValues(own, (value) => spellings.get(spellingKey(value)) ?? value);
}
