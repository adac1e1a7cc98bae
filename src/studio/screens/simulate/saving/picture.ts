// The stages as they are on screen, with every label that is marked `data-filmed`, on one canvas.
import { Refusal } from "../../../../engine/refusal";

const FOOT_PIXELS = 30;

function paintIcon(pen: CanvasRenderingContext2D, icon: SVGSVGElement): void {
  const { x, y, width } = icon.getBoundingClientRect();
  const scale = width / icon.viewBox.baseVal.width;
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  Object.assign(pen, {
    strokeStyle: getComputedStyle(icon).color,
    lineWidth: 2,
    lineCap: "round",
    lineJoin: "round",
  });
  for (const path of icon.querySelectorAll("path")) pen.stroke(new Path2D(path.getAttribute("d") ?? ""));
  pen.restore();
}

/** A label is a tinted box with words in it, and perhaps an icon. */
function paintLabel(pen: CanvasRenderingContext2D, label: HTMLElement): void {
  if (!label.checkVisibility({ visibilityProperty: true })) return;
  const { x, y, width, height } = label.getBoundingClientRect();
  const { backgroundColor, borderRadius } = getComputedStyle(label);
  pen.fillStyle = backgroundColor;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Number.parseFloat(borderRadius));
  pen.fill();
  for (const icon of label.querySelectorAll("svg")) paintIcon(pen, icon);
  const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(text.parentElement);
    Object.assign(pen, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    for (const { 0: word, index } of (text.textContent ?? "").matchAll(/\S+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const box = range.getBoundingClientRect();
      pen.fillText(word, box.x, box.y + pen.measureText(word).fontBoundingBoxAscent, box.width);
    }
  }
}

function boundsOf(stages: Element[]): DOMRect {
  const [first, last] = [stages[0], stages[stages.length - 1]].map((stage) => stage.getBoundingClientRect());
  return new DOMRect(first.x, first.y, last.right - first.x, first.height + FOOT_PIXELS);
}

/** Its sides are even, as video wants them. */
export function canvasFor(views: HTMLElement, width: number): HTMLCanvasElement {
  if (!views.querySelector(".stage canvas"))
    throw new Refusal("Pictures and clips are made from the 3D stage, which this browser is not showing.");
  const bounds = boundsOf([...views.querySelectorAll(".stage")]);
  const height = 2 * Math.round((width * bounds.height) / bounds.width / 2);
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** `foot` is written along the bottom: on the left, and on the right. */
export function paintStages(canvas: HTMLCanvasElement, views: HTMLElement, foot: [string, string]): void {
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const stages = [...views.querySelectorAll(".stage")];
  const bounds = boundsOf(stages);
  const scale = Math.min(canvas.width / bounds.width, canvas.height / bounds.height);
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  pen.reset();
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, -bounds.x * scale, -bounds.y * scale);
  for (const stage of stages) {
    const { x, y, width, height } = stage.getBoundingClientRect();
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    for (const layer of [stage, ...stage.querySelectorAll(".stage-surface")]) {
      pen.fillStyle = getComputedStyle(layer).backgroundColor;
      pen.fill();
    }
    const shown = stage.querySelector<HTMLCanvasElement>("canvas:not([hidden])");
    if (shown) pen.drawImage(shown, x, y, width, height);
    for (const label of stage.querySelectorAll<HTMLElement>("[data-filmed]")) paintLabel(pen, label);
    pen.restore();
  }
  Object.assign(pen, { fillStyle: color, font: `550 14px ${fontFamily}`, textBaseline: "middle" });
  pen.fillText(foot[0], bounds.x + 12, bounds.bottom - FOOT_PIXELS / 2, bounds.width - 170);
  pen.textAlign = "right";
  pen.fillText(foot[1], bounds.right - 12, bounds.bottom - FOOT_PIXELS / 2);
}
