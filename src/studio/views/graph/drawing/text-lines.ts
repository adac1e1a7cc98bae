import type { Size } from "../../../../diagram/geometry";

export const LINE_HEIGHT = 17;

const WIDTHS = [132, 160, 190];
const WIDEST = 210;
const MOST_LINES = 3;

const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;

function widthOf(line: string): number {
  return Math.ceil(ruler.measureText(line).width) + 2;
}

function shortened(line: string): string {
  if (widthOf(line) <= WIDEST) return line;
  const letters = [...line].slice(0, 60);
  while (widthOf(`${letters.join("")}…`) > WIDEST) letters.pop();
  return `${letters.join("")}…`;
}

function broken(text: string, widest: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === MOST_LINES || (lines.length > 0 && widthOf(longer) <= widest))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A name broken between words, as narrow as two lines allow. The page and exported pictures show the same lines. */
export function textLines(text: string): Size & { lines: string[] } {
  ruler.font = '560 14px "Inter Variable", system-ui, sans-serif';
  const tries = WIDTHS.map((widest) => broken(text, widest));
  const lines = (tries.find(({ length }) => length <= 2) ?? tries[tries.length - 1]).map(shortened);
  return { lines, width: Math.max(...lines.map(widthOf)), height: LINE_HEIGHT * lines.length };
}
