// Text measured and broken into lines once, so that the page and exported pictures show the same.
import type { Size } from "../../../../diagram/geometry";

export const LINE_HEIGHT = 17;
export const SMALL_LINE_HEIGHT = 15;

const WIDTHS = [132, 160, 190];
const WIDEST = 210;
const WIDEST_TITLE = 260;
const MOST_LINES = 3;

const FONTS = { name: "560 14px", small: "450 12px" };

const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;

function measurer(font: string): (line: string) => number {
  return (line) => {
    ruler.font = `${font} "Inter Variable", system-ui, sans-serif`;
    return Math.ceil(ruler.measureText(line).width) + 2;
  };
}

const widthOf = measurer(FONTS.name);

export const smallWidth = measurer(FONTS.small);

function shortened(line: string, widest: number, measure = widthOf): string {
  if (measure(line) <= widest) return line;
  const letters = [...line].slice(0, 60);
  while (letters.length > 1 && measure(`${letters.join("")}…`) > widest) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

function broken(words: string[], widest: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === MOST_LINES || (lines.length > 0 && widthOf(longer) <= widest))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A name broken between words, or between the pieces given, as narrow as two lines allow. */
export function textLines(text: string | string[], narrowest = WIDTHS[0]): Size & { lines: string[] } {
  const words = typeof text === "string" ? text.split(/\s+/) : text;
  const tries = WIDTHS.map((widest) => broken(words, Math.max(widest, narrowest)));
  const chosen = tries.find(({ length }) => length <= 2) ?? tries[tries.length - 1];
  const lines = chosen.map((line) => shortened(line, WIDEST));
  return { lines, width: Math.max(...lines.map(widthOf)), height: LINE_HEIGHT * lines.length };
}

export function titleLine(text: string): { line: string; width: number } {
  const line = shortened(text, WIDEST_TITLE);
  return { line, width: widthOf(line) };
}

/** As many of the names as fit two lines of small type, none of them broken, and then how many more there are. */
export function smallLines(lead: string, names: readonly string[], widest: number): string[] {
  const lines: string[] = [];
  let shown = 0;
  while (shown < names.length && lines.length < 2) {
    const ending = (count: number) =>
      count === names.length ? "" : lines.length === 0 ? "," : ` +${names.length - count}`;
    const upTo = (count: number) => (shown === 0 ? lead : "") + names.slice(shown, count).join(", ");
    let count = shown + 1;
    while (count < names.length && smallWidth(upTo(count + 1) + ending(count + 1)) <= widest) count++;
    lines.push(shortened(upTo(count), widest - smallWidth(ending(count)) + 2, smallWidth) + ending(count));
    shown = count;
  }
  return lines;
}
