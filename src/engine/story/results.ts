// The study's saved results, and whether they still hold.
import { estimateTexts, scaleFor, withUnit } from "../amounts";
import type { ComparedScenario, Comparison, MeasureOutcome } from "../experiments/comparison";
import type { Measure } from "../experiments/measures/measure";
import { studyOf } from "../experiments/study/study";
import type { Project } from "../project/document/project";
import { standingIn } from "../project/study-of";
import { Refusal } from "../refusal";
import { counted } from "../text";
import type { Sources } from "./sources";
import type { Figure, Told } from "./told";
import { sentences } from "./wording";

const MOST_MEASURES = 4;

/** The headline first. */
function leadingMeasures(project: Project, { measures }: Comparison): Measure[] {
  const { headline } = studyOf(project);
  return measures
    .toSorted((a, b) => Number(b.id === headline) - Number(a.id === headline))
    .slice(0, MOST_MEASURES);
}

/** The scenario that moves the headline furthest from the first. */
export function mostChanged(
  project: Project,
  comparison = project.results?.comparison,
): ComparedScenario | undefined {
  const headline = comparison && leadingMeasures(project, comparison).at(0);
  const changeIn = ({ outcomes }: ComparedScenario) => headline && outcomes[headline.id]?.difference;
  const size = (scenario: ComparedScenario) => Math.abs(changeIn(scenario)?.mean ?? 0);
  return comparison?.scenarios
    .filter(changeIn)
    .sort((a, b) => size(b) - size(a))
    .at(0);
}

export function tellResults({ project }: Sources): Told {
  const standing = standingIn(project);
  if (!standing) throw new Refusal("There are no results to show. Run the comparison under Results.");
  const { scenarios, runs, problems } = standing.comparison;
  const shown = leadingMeasures(project, standing.comparison);
  const rows = shown.map(({ id, name, unit }) => {
    const scale = scaleFor(unit, scenarios.find(({ outcomes }) => id in outcomes)?.outcomes[id].mean ?? 0);
    function figure({ mean, low, high }: MeasureOutcome): Figure {
      const [amount, from, to] = estimateTexts({ mean, low, high }, scale);
      return {
        amount: withUnit(amount, scale),
        range: from === to ? undefined : `${from} to ${withUnit(to, scale)}`,
        share: unit === "share" ? { mean, low, high } : undefined,
      };
    }
    const figures = scenarios.map(({ outcomes, withheld }) =>
      id in outcomes
        ? figure(outcomes[id])
        : { amount: "–", count: id in withheld ? "withheld" : "does not apply" },
    );
    return { name, figures };
  });
  const changed = mostChanged(project, standing.comparison);
  const isRough = scenarios.some(({ outcomes }) => shown.some(({ id }) => outcomes[id]?.isMisjudged));
  return {
    title: scenarios.length > 1 ? "What if?" : "Over many runs",
    text: changed
      ? `${shown[0].name}, with “${changed.name}” in place of “${scenarios[0].name}”. ${changed.outcomes[shown[0].id].difference?.sentence}`
      : `One run can be lucky, so these figures are from ${counted(runs, "simulated run")}.`,
    ending: "",
    scenes: [],
    questions: [],
    table: {
      heads: scenarios.map(({ name }) => name),
      rows,
      note: sentences(
        `Simulated, ${counted(runs, "run")}${scenarios.length > 1 ? " of each" : ""}. Each range is a 95% interval.`,
        isRough && "The model strays from what was observed, so take these as rough.",
        problems.length > 0 &&
          `The study has ${counted(problems.length, "caution")}, listed with its results.`,
      ),
    },
    caution:
      standing.changed.length > 0 ? "Out of date: the project has changed since these were run." : undefined,
  };
}
