// The ways to divide a log into working styles, each with what tells its styles apart.

import type { Log } from "../../log/log";
import type { MiningSettings, Style } from "../../model/mining-record";
import { valueText } from "../../model/sentences";
import { average, frequencies } from "../../stats/summary";
import { dividingFacts } from "../attributes/concerns";
import type { AttributeFact } from "../attributes/facts";
import { allObservations, corpusOf, sequenceOf } from "../corpus/corpus";
import { stylesByAttribute } from "./by-attribute";
import { sampledMoveCounts } from "./by-behaviour";
import { foundStyles, observationsIn, styleName } from "./style";

const MOST_MARKS = 3;
const LEAST_DIFFERENCE = 0.15;

/** Something that is true of a share of this style's observations, and of another share of the rest. */
export type Mark = { text: string; here: number; elsewhere: number };

export type StyleSummary = {
  style: Style;
  name: string;
  observations: number;
  meanSteps: number;
  does: Mark[];
  is: Mark[];
};

/** Without an attribute, the styles were found from behaviour alone. */
export type StyleGrouping = { attribute?: string; styles: StyleSummary[] };

/** Behaviour first, then the attributes in order of how much they divide it. */
export function groupingsOf(log: Log, attributes: MiningSettings["attributes"]): StyleGrouping[] {
  const facts = dividingFacts(log, attributes);
  const { corpus, moveCounts } = sampledMoveCounts(corpusOf(log));
  const byAttribute = facts
    .flatMap((fact) => stylesByAttribute(corpus, moveCounts, fact) ?? [])
    .sort((a, b) => b.evidence - a.evidence)
    .map(({ fact, groups }) => {
      const styles = groups.map((values) => ({ attribute: fact.name, values }));
      const others = facts.filter((other) => other !== fact);
      return { attribute: fact.name, styles: styles.map((style) => summaryOf(log, style, others)) };
    });
  const found = foundStyles(log).map((_, index) => summaryOf(log, { found: index }, facts));
  return found.length > 0 ? [{ styles: found }, ...byAttribute] : byAttribute;
}

const MOST_COMPARED = 2000;

function summaryOf(log: Log, style: Style, facts: AttributeFact[]): StyleSummary {
  const here = observationsIn(log, style);
  const isHere = new Set(here);
  const elsewhere = allObservations(log).filter((observation) => !isHere.has(observation));

  const marksOf = (traitsOf: (observation: number) => string[]): Mark[] => {
    const [mine, theirs] = [here, elsewhere].map((observations) => {
      const some = observations.filter((_, i) => i % Math.ceil(observations.length / MOST_COMPARED) === 0);
      const counts = frequencies(some.flatMap((observation) => [...new Set(traitsOf(observation))]));
      return new Map([...counts].map(([trait, count]) => [trait, count / some.length]));
    });
    return [...new Set([...mine.keys(), ...theirs.keys()])]
      .map((text) => ({ text, here: mine.get(text) ?? 0, elsewhere: theirs.get(text) ?? 0 }))
      .filter((mark) => difference(mark) >= LEAST_DIFFERENCE)
      .sort((a, b) => difference(b) - difference(a));
  };
  const namesIn = (observation: number) =>
    Array.from(sequenceOf(log, observation), (task) => log.taskNames[task]);
  const done = marksOf(namesIn).slice(0, MOST_MARKS);
  // An order of two tasks is worth saying only where it tells more than the tasks themselves do.
  const orders = marksOf((observation) =>
    namesIn(observation).flatMap((name, i, names) => (i > 0 ? `${names[i - 1]} → ${name}` : [])),
  )
    .filter(
      (mark) => difference(mark) > (done.length === MOST_MARKS ? difference(done[MOST_MARKS - 1]) : 0) + 0.05,
    )
    .filter((mark) => !done.some(({ text }) => mark.text.split(" → ").includes(text)));
  const is = marksOf((observation) =>
    facts.flatMap(({ name, values, codes }) =>
      codes[observation] < 0 ? [] : `${name} is ${valueText(values[codes[observation]])}`,
    ),
  );
  return {
    style,
    name: styleName(style),
    observations: here.length,
    meanSteps: average(here.map((observation) => sequenceOf(log, observation).length)),
    does: [...done, ...orders].sort((a, b) => difference(b) - difference(a)).slice(0, MOST_MARKS),
    is: is.filter((mark) => mark.here > mark.elsewhere).slice(0, 2),
  };
}

function difference({ here, elsewhere }: Mark): number {
  return Math.abs(here - elsewhere);
}
