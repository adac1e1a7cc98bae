import { isAdded } from "../../engine/model/origin";
import { hashText } from "../../engine/stats/random";

/** From the colour-blind-safe schemes of Okabe and Ito and of Paul Tol. */
const PALETTE = [
  "#0072b2",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#56b4e9",
  "#d55e00",
  "#7a68c8",
  "#999933",
  "#44aa99",
  "#aa4499",
  "#ddcc77",
  "#cc6677",
];

const nameOf = (nameOrId: string) => nameOrId.replace(/^task:/, "");

const favouriteOf = (name: string) => (hashText(name) >>> 0) % PALETTE.length;

const known: Record<"model" | "log", readonly string[]> = { model: [], log: [] };

let dealt = new Map<string, number>();

/**
 * Deals the colours among the project's tasks, so that none repeats while another is unused. Each task takes the
 * first free one from where its name points, and so mostly keeps it as others come and go.
 */
export function shareColours(from: keyof typeof known, namesOrIds: readonly string[]): void {
  known[from] = namesOrIds;

  const inOrder = (names: readonly string[]) =>
    names
      .map(nameOf)
      .sort()
      .sort((a, b) => Number(isAdded(a)) - Number(isAdded(b)));
  const used = new Set<number>();
  dealt = new Map();
  for (const name of new Set([...inOrder(known.model), ...inOrder(known.log)])) {
    if (used.size === PALETTE.length) used.clear();
    let colour = favouriteOf(name);
    while (used.has(colour)) colour = (colour + 1) % PALETTE.length;
    used.add(colour);
    dealt.set(name, colour);
  }
}

/** The model's tasks, which the offline player passes to `shareColours` to get the same colours. */
export function colouredTasks(): readonly string[] {
  return known.model;
}

/**
 * A task's colour on every screen, from its name in the data or its id in the model (the two agree).
 * Past a dozen tasks colours repeat, so they go beside a name and never in place of one.
 */
export function taskColour(nameOrId: string): string {
  const name = nameOf(nameOrId);
  return PALETTE[dealt.get(name) ?? favouriteOf(name)];
}
