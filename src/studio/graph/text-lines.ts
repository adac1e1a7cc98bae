import type { Size } from "./geometry";

export const LINE_HEIGHT = 17;

const WIDEST = 132;
const MOST_LINES = 3;

const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;

function widthOf(line: string): number {
  return Math.ceil(ruler.measureText(line).width) + 2;
}

function shortened(line: string): string {
  if (widthOf(line) <= 1.5 * WIDEST) return line;
  const letters = [...line].slice(0, 60);
  while (widthOf(`${letters.join("")}…`) > 1.5 * WIDEST) letters.pop();
  return `${letters.join("")}…`;
}

/** A name broken between words. The page and exported pictures show the same lines. */
export function textLines(text: string): Size & { lines: string[] } {
  ruler.font = '560 14px "Inter Variable", system-ui, sans-serif';
  const broken: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${broken.at(-1)} ${word}`;
    if (broken.length === MOST_LINES || (broken.length > 0 && widthOf(longer) <= WIDEST)) {
      broken[broken.length - 1] = longer;
    } else broken.push(word);
  }
  const lines = broken.map(shortened);
  return { lines, width: Math.max(...lines.map(widthOf)), height: LINE_HEIGHT * lines.length };
}
