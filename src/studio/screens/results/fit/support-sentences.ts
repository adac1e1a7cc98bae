// What too few observations show all the same, in the words of both the page and the printed report.
import { typicalText } from "../../../../engine/analysis/fit/sizes";
import { FEWEST_TO_KNOW, type SeenTask } from "../../../../engine/analysis/fit/support";
import type { TrustReport } from "../../../../engine/analysis/fit/trust";
import { groupBy } from "../../../../engine/maps";
import { formatCount, listed, quoted } from "../../../../engine/text";

export type Statement = { lead: string; text: string };

const withCounts = (tasks: SeenTask[]): string =>
  `${[...groupBy(tasks, ({ observations }) => observations)]
    .map(([count, alike]) => `${quoted(alike.map(({ task }) => task))} (${formatCount(count)})`)
    .join("; ")}.`;

export function supportSentences({
  fewData,
  compared,
  length,
  duration,
}: TrustReport): Record<"firm" | "weak", Statement[]> | null {
  if (!fewData) return null;
  const { because, nearlyAlways, mostly, backbone, orders, rare } = fewData;
  const { noun, real } = compared;
  const all = formatCount(real);
  const always = nearlyAlways.filter(({ observations }) => observations === real);
  const often = [...nearlyAlways.slice(always.length), ...mostly];
  const sizes = [
    typicalText("length", length.real),
    duration ? typicalText("time", duration.real) : [],
  ].flat();
  const firm = [
    always.length > 0 && { lead: `Done in all ${all}`, text: `${quoted(always.map(({ task }) => task))}.` },
    often.length > 0 && { lead: `Done in most of the ${all}`, text: withCounts(often) },
    backbone && {
      lead: `In this order in all ${formatCount(backbone.observations)} that did these steps`,
      text: `${backbone.tasks.join(" → ")}.`,
    },
    orders.length > 0 && {
      lead: "In this order whenever both were done",
      text: `${orders.map(({ first, second, observations }) => `“${first}” before “${second}” (${formatCount(observations)})`).join("; ")}.`,
    },
    real >= FEWEST_TO_KNOW && { lead: "Length", text: `${noun}s typically ${listed(sizes)}.` },
  ];
  const weak = [
    rare.length > 0 && { lead: `Seen in fewer than ${FEWEST_TO_KNOW} ${noun}s`, text: withCounts(rare) },
    {
      lead: "Exactly what follows what",
      text:
        because === "varied"
          ? `these ${noun}s differ so much from each other that many runs of steps were seen only once or twice. Take the percentages on single arrows as rough.`
          : `with so few ${noun}s, one more could move a percentage on an arrow by several points. Take them as rough.`,
    },
  ];
  return { firm: firm.filter((each) => !!each), weak: weak.filter((each) => !!each) };
}
