import { observedText, scaleFor, withUnit } from "../../amounts";
import { formatCount } from "../../text";
import type { Contrast } from "./contrast";
import type { GroupMeasure } from "./measures";

/** "“Post” takes less time than “Pre”: 16.6 against 23.4 min. That is 6.8 minutes (29%) less, between 0.9 and 12.7." */
export function contrastSentence(
  { says, unit, name, task, ends }: GroupMeasure,
  { own, others, difference, people }: Contrast,
  [group, rest]: [string, string],
): string {
  const isLess = difference.mean < 0;
  const about = task ?? (ends ? name.replace("From", "from") : name);
  // In one pass, since a name may hold any of these marks.
  const claim = says.replace(/[#@]|\{(\w+)\|(\w+)\}/g, (mark, less: string, more: string) =>
    mark === "#" ? group : mark === "@" ? about : isLess ? less : more,
  );
  const scale = scaleFor(unit, Math.max(own.mean, others.mean));
  const [first, second] = [own, others].map(({ mean }) => observedText(mean, scale));
  const [amount, ...bounds] = [difference.mean, difference.low, difference.high].map((each) =>
    observedText(isLess ? -each : each, scale).replace("-", "−"),
  );
  const [from, to] = isLess ? bounds.reverse() : bounds;
  // Hundreds of percent say only that the other figure is small.
  const relative =
    unit === "share" || Math.abs(difference.mean) >= 2 * others.mean
      ? ""
      : ` (${formatCount(Math.round((100 * Math.abs(difference.mean)) / others.mean))}%)`;
  const size = `${amount} ${amount === "1" ? scale.one : scale.many}`.trim();
  const each = people
    ? ` It is so for ${isLess ? people.lower : people.higher} of ${people.both} people.`
    : "";
  return (
    `${claim} than ${rest}: ${unit === "share" ? withUnit(first, scale) : first} against ${withUnit(second, scale)}. ` +
    `That is ${size}${relative} ${isLess ? (unit === "count" ? "fewer" : "less") : "more"}, between ${from} and ${to}.${each}`
  );
}
