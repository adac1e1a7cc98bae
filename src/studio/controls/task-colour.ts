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

/**
 * A task's colour on every screen, from its name in the data or its id in the model (the two agree).
 * Colours repeat, so they go beside a name and never in place of one.
 */
export function taskColour(nameOrId: string): string {
  return PALETTE[(hashText(nameOrId.replace(/^task:/, "")) >>> 0) % PALETTE.length];
}
