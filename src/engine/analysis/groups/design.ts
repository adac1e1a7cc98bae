// What is shuffled between the groups. The same person's observations resemble each other, and must not pass for many people's.
import type { Log } from "../../log/log";
import { groupBy } from "../../maps";
import { MISSING } from "../../mining/attributes/facts";
import { Refusal } from "../../refusal";
import { sum } from "../../stats/summary";
import type { Group } from "../observed/group";
import { dividingColumns, factNamed } from "../observed/groups";

/**
 * `units` are the lists of observations that are shuffled whole, and each has a group and a person. A `paired`
 * design shuffles within each person, and a `people` design shuffles the people.
 */
export type Design = {
  kind: "observations" | "paired" | "people";
  column?: string;
  units: number[][];
  groupOf: Int32Array;
  /** The units of each person. Without a pairing, each unit is its own. */
  people: number[][];
  /** Why there may be less evidence than there seems. */
  caution?: string;
};

const FEWEST_PAIRS = 5;
const FEWEST_PEOPLE_A_GROUP = 6;
const LEAST_PAIRED = 0.5;

type Placed = { observation: number; group: number };

function peopleOf(log: Log, column: string, placed: Placed[]) {
  const { codes } = factNamed(log, column);
  // Someone who is not named is nobody else.
  const keyOf = ({ observation }: Placed) =>
    codes[observation] === MISSING ? -1 - observation : codes[observation];
  const people = [...groupBy(placed, keyOf).values()];
  const inSeveral = people.filter((own) => own.some(({ group }) => group !== own[0].group));
  return { column, people, inSeveral };
}

function shuffledSingly(people: Placed[][]): Pick<Design, "units" | "groupOf" | "people"> {
  const placed = people.flat();
  let unit = 0;
  return {
    units: placed.map(({ observation }) => [observation]),
    groupOf: Int32Array.from(placed, ({ group }) => group),
    people: people.map((own) => own.map(() => unit++)),
  };
}

/** Left out, `pairBy` is a column that identifies people, if one suits. Null takes all observations as independent. */
export function designOf(log: Log, by: string, groups: Group[], pairBy?: string | null): Design {
  const placed = groups.flatMap(({ observations }, group) =>
    observations.map((observation) => ({ observation, group })),
  );
  const plain: Design = { kind: "observations", ...shuffledSingly(placed.map((each) => [each])) };
  if (pairBy === null) return plain;
  const columns = dividingColumns(log).flatMap(({ name, isPerson }) => (isPerson && name !== by ? name : []));
  const candidates = (pairBy === undefined ? columns : [pairBy])
    .map((column) => peopleOf(log, column, placed))
    .sort((a, b) => b.inSeveral.length - a.inSeveral.length);
  const paired = candidates.find(({ inSeveral }) =>
    pairBy === undefined
      ? inSeveral.length >= FEWEST_PAIRS &&
        sum(inSeveral.map(({ length }) => length)) >= LEAST_PAIRED * placed.length
      : inSeveral.length > 1,
  );
  if (paired) return { kind: "paired", column: paired.column, ...shuffledSingly(paired.people) };
  if (pairBy !== undefined)
    throw new Refusal(
      `Fewer than two values of “${pairBy}” are in more than one of these groups, so it cannot pair them.`,
    );

  const nested = candidates.find(
    ({ inSeveral, people }) => inSeveral.length === 0 && people.length < placed.length,
  );
  if (!nested) return plain;
  const { column, people } = nested;
  const fewest = Math.min(
    ...groups.map((_, group) => people.filter(([first]) => first.group === group).length),
  );
  if (fewest < FEWEST_PEOPLE_A_GROUP)
    return {
      ...plain,
      caution: `Nobody in “${column}” is in two groups, and one group has only ${fewest}. What differs may be those people’s own ways.`,
    };
  return {
    kind: "people",
    column,
    units: people.map((own) => own.map(({ observation }) => observation)),
    groupOf: Int32Array.from(people, ([first]) => first.group),
    people: people.map((_, unit) => [unit]),
  };
}
