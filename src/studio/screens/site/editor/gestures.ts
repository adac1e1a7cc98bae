// Turns presses, drags and keys on the plan into drafts, and commits the draft that a gesture ends on.
import type { KeyboardEvent, PointerEvent } from "react";
import { standClear } from "../../../../engine/site/edit/free-place";
import {
  duplicateParts,
  idsOf,
  type Part,
  removeParts,
  turnPieces,
} from "../../../../engine/site/edit/parts";
import { onGrid } from "../../../../engine/site/edit/snapping";
import type { Point } from "../../../../engine/site/geometry";
import { between, coincide, shifted } from "../../../../engine/site/segments";
import { commitSite } from "../../../state/edits/commit-site";
import { notify, report } from "../../../state/messages/messages";
import { boundsOf } from "../../../views/plan/plan-drawing";
import type { Viewport } from "../../../views/plan/use-viewport";
import {
  type DraftContext,
  type Handle,
  marqueeDraft,
  meetsWall,
  moveDraft,
  shiftDraft,
  slideDraft,
  toolDraft,
} from "./drafts";
import { type Draft, isSamePart, SELECT, select, type Tool, takeTool, usePlanEditor } from "./editor-state";

export type EditedSite = Omit<DraftContext, "reach">;

type Pointer = { clientX: number; clientY: number; altKey: boolean };

const SNAP_PIXELS = 9;
const DRAG_PIXELS = 4;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const TOOL_KEYS: Record<string, Tool> = {
  v: SELECT,
  w: { kind: "wall" },
  d: { kind: "opening", opening: "door" },
  o: { kind: "opening", opening: "gap" },
  n: { kind: "opening", opening: "window" },
};

let dragging: AbortController | undefined;

/** Follows a press until it is released. `move` is called only once it has become a drag. Escape abandons it. */
function follow(
  press: Pointer,
  move: (pointer: Pointer) => void,
  end: (pointer: Pointer, wasDrag: boolean) => void,
): void {
  dragging?.abort();
  const listening = new AbortController();
  dragging = listening;
  let isDrag = false;
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, handle, { signal: listening.signal, capture: true });
  const abandon = () => {
    listening.abort();
    takeTool(SELECT);
  };
  on("pointermove", (event) => {
    isDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_PIXELS;
    if (isDrag) move(event);
  });
  on("pointerup", (event) => {
    listening.abort();
    end(event, isDrag);
  });
  on("pointercancel", abandon);
  // A draft rests on the site as it was when the drag began, so nothing else may change that meanwhile.
  on("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") abandon();
  });
}

function show(draft: Draft | undefined): void {
  usePlanEditor.setState({ draft });
}

/** What is being moved waits where it last could be, while the pointer or the keys are where it cannot. */
function held(draft: Draft): Draft {
  return draft.refusal ? { ...usePlanEditor.getState().draft, refusal: draft.refusal } : draft;
}

function finish({ edit, parts, refusal }: Draft = {}): void {
  if (refusal) notify(refusal);
  if (edit) commitSite(edit.label, edit.site);
  select(parts ?? usePlanEditor.getState().selection);
}

export function duplicate({ site, layout }: EditedSite, parts: Part[]): void {
  const copied = duplicateParts(site, layout, parts);
  const clear = standClear(copied.site, idsOf(copied.parts, "piece"));
  if (copied.parts.length > 0) finish({ edit: { label: "duplicate", site: clear }, parts: copied.parts });
}

export function turn({ site }: EditedSite, parts: Part[], degrees: number): void {
  commitSite(
    "turn furniture",
    standClear(turnPieces(site, parts, degrees), idsOf(parts, "piece"), { wallsOnly: true }),
  );
}

export function remove({ site, layout }: EditedSite, parts: Part[]): void {
  try {
    finish({ edit: { label: "delete from the plan", site: removeParts(site, layout, parts) }, parts: [] });
  } catch (error) {
    report(error);
  }
}

function partUnder({ target }: PointerEvent): Part | undefined {
  const element = target instanceof Element ? target.closest<SVGElement>("[data-part]") : null;
  return element ? { kind: element.dataset.part as Part["kind"], id: element.dataset.id ?? "" } : undefined;
}

/** `latest` is read afresh at each event, so a drag follows a zoom that is made during it. */
export class Gestures {
  /** How far the arrow keys that are still held have moved the selection. */
  #nudged: Point | undefined;

  constructor(
    private readonly latest: { current: { edited: EditedSite; viewport: Viewport } },
    private readonly svg: { current: SVGSVGElement | null },
  ) {}

  private get edited(): EditedSite {
    return this.latest.current.edited;
  }

  private get viewport(): Viewport {
    return this.latest.current.viewport;
  }

  focus(): void {
    this.svg.current?.focus();
  }

  press(event: PointerEvent): void {
    const { tool } = usePlanEditor.getState();
    if (event.button !== 0) this.#pan(event);
    else if (tool.kind === "select") this.#pressToSelect(event);
    else if (tool.kind === "slide") this.#drag(event, (to, context, from) => slideDraft(context, from, to));
    else this.#pressWithTool(event);
  }

  pressHandle(event: PointerEvent, handle: Handle): void {
    event.stopPropagation();
    this.#drag(event, (to, context, from) => handle.drag(shifted(handle.at, between(from, to)), context));
  }

  /** A drag from the palette puts the thing down where it ends. A click leaves it in hand. */
  pressPalette(event: PointerEvent, tool: Tool): void {
    if (event.button !== 0) return;
    takeTool(tool);
    const isOver = ({ clientX, clientY }: Pointer) =>
      !!this.svg.current?.contains(document.elementFromPoint(clientX, clientY));
    follow(
      event,
      (pointer) => show(isOver(pointer) ? this.#draftAt(pointer) : undefined),
      (pointer, wasDrag) => {
        if (wasDrag) finish(isOver(pointer) ? this.#draftAt(pointer) : undefined);
        this.focus();
      },
    );
  }

  /** For the keyboard: the tool starts in the middle of the view. */
  takeByKey(tool: Tool): void {
    takeTool(tool);
    this.focus();
    if (tool !== SELECT) this.#moveCursor({ x: 0, y: 0 });
  }

  hover(event: PointerEvent): void {
    const { kind } = usePlanEditor.getState().tool;
    if (event.buttons === 0 && kind !== "select" && kind !== "slide")
      usePlanEditor.setState({ draft: this.#draftAt(event), cursor: this.viewport.toPlan(event) });
  }

  leave({ buttons }: PointerEvent): void {
    if (buttons === 0 && !usePlanEditor.getState().anchor) show(undefined);
  }

  key(event: KeyboardEvent, selection: Part[]): void {
    const { edited, viewport } = this;
    const { tool, draft } = usePlanEditor.getState();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isCommand = event.ctrlKey || event.metaKey;
    const hasSelection = selection.length > 0;
    if (key in ARROWS) this.#arrow(ARROWS[key], event.shiftKey ? 1 : event.altKey ? 0.01 : 0.1, selection);
    else if (this.#nudged) return;
    else if (isCommand && key === "d" && hasSelection) duplicate(edited, selection);
    else if (isCommand) {
      // An undo leaves a half-drawn line with nothing to start from.
      if (key === "z" || key === "y") takeTool(tool);
      return;
    } else if (key === "Escape") select(tool === SELECT ? [] : selection);
    else if (key === "Enter" && draft) this.#use(draft);
    else if ((key === "Delete" || key === "Backspace") && hasSelection) remove(edited, selection);
    else if (key === "t" && tool.kind === "piece") {
      usePlanEditor.setState({ tool: { ...tool, facing: (tool.facing + 270) % 360 } });
      this.#moveCursor({ x: 0, y: 0 });
    } else if (key === "t") turn(edited, selection, event.shiftKey ? 15 : 90);
    else if (key === "r") this.takeByKey({ kind: "room", room: edited.roomKind });
    else if (Object.hasOwn(TOOL_KEYS, key)) this.takeByKey(TOOL_KEYS[key]);
    else if (key === "+" || key === "=") viewport.zoom(1.25);
    else if (key === "-") viewport.zoom(0.8);
    else if (key === "0") viewport.frame(boundsOf(edited.site));
    else return;
    event.preventDefault();
  }

  /** However long an arrow key was held, it is one edit. */
  release(): void {
    const { edit, refusal } = usePlanEditor.getState().draft ?? {};
    if (!this.#nudged) return;
    this.#nudged = undefined;
    if (refusal) notify(refusal);
    if (edit) commitSite(edit.label, edit.site);
    show(undefined);
  }

  #arrow({ x, y }: Point, metres: number, selection: Part[]): void {
    const { edited, viewport } = this;
    const step = { x: x * metres, y: y * metres };
    const { tool } = usePlanEditor.getState();
    if (tool.kind === "slide" || selection.length > 0) {
      const by = shifted(step, this.#nudged);
      this.#nudged = by;
      show(
        tool.kind === "slide"
          ? slideDraft(this.#context(true), { x: 0, y: 0 }, by)
          : held(shiftDraft(edited, selection, by)),
      );
    } else if (tool !== SELECT) this.#moveCursor(step);
    else viewport.pan({ x: (x * 60) / viewport.scale, y: (y * 60) / viewport.scale });
  }

  #moveCursor(by: Point): void {
    const { tool, anchor, cursor: before = onGrid(this.viewport.centre, 1) } = usePlanEditor.getState();
    const cursor = shifted(before, by);
    this.viewport.reveal(cursor);
    // A longer reach would hold the cursor on a corner for several presses.
    usePlanEditor.setState({
      cursor,
      draft: toolDraft({ ...this.edited, reach: 0.06 }, tool, anchor, cursor),
    });
  }

  #context(isFree: boolean): DraftContext {
    return { ...this.edited, reach: isFree ? 0 : SNAP_PIXELS / this.viewport.scale };
  }

  #draftAt(pointer: Pointer): Draft {
    const { tool, anchor } = usePlanEditor.getState();
    return toolDraft(this.#context(pointer.altKey), tool, anchor, this.viewport.toPlan(pointer));
  }

  /** One click of the tool in hand. */
  #use(draft: Draft): void {
    const { tool, anchor } = usePlanEditor.getState();
    const { at, edit, refusal } = draft;
    const takesTwoPoints = tool.kind === "room" || tool.kind === "wall" || tool.kind === "scale";
    if (refusal) notify(refusal);
    else if (takesTwoPoints && !anchor) usePlanEditor.setState({ anchor: at });
    else if (tool.kind === "wall") {
      const goesOn = edit && at && !meetsWall(this.edited.site, at);
      if (edit) commitSite(edit.label, edit.site);
      usePlanEditor.setState({ anchor: goesOn ? at : undefined, draft: { at } });
    } else if (tool.kind === "scale" && anchor && at && !coincide(anchor, at))
      usePlanEditor.setState({ tool: SELECT, selection: [], measured: { from: anchor, to: at } }, true);
    else if (edit) finish(draft);
  }

  /** Two points are given by two clicks, or by the two ends of a drag. */
  #pressWithTool(event: PointerEvent): void {
    const { tool, anchor } = usePlanEditor.getState();
    const isFirstPoint = !anchor && ["room", "wall", "scale"].includes(tool.kind);
    if (isFirstPoint) this.#use(this.#draftAt(event));
    follow(
      event,
      (pointer) => show(this.#draftAt(pointer)),
      (pointer, wasDrag) => {
        if (wasDrag || !isFirstPoint) this.#use(this.#draftAt(pointer));
        if (wasDrag && isFirstPoint) usePlanEditor.setState({ anchor: undefined });
      },
    );
  }

  #pressToSelect(event: PointerEvent): void {
    const { selection } = usePlanEditor.getState();
    const part = partUnder(event);
    const isSelected = !!part && selection.some((each) => isSamePart(each, part));
    const alone = () => select(part ? [part] : []);
    if (event.shiftKey) {
      const toggle = () =>
        part &&
        select(isSelected ? selection.filter((each) => !isSamePart(each, part)) : [...selection, part]);
      this.#drag(event, (to, context, from) => marqueeDraft(context, from, to), toggle);
    } else if (!part || (part.kind === "room" && !isSelected)) {
      // Floor covers most of the view, so a room moves only once it has been selected.
      this.#pan(event, alone);
    } else {
      if (!isSelected) alone();
      this.#drag(
        event,
        (to, context, from) => moveDraft(context, isSelected ? selection : [part], from, to),
        alone,
      );
    }
  }

  #drag(
    event: PointerEvent,
    draftOf: (to: Point, context: DraftContext, from: Point) => Draft,
    click?: () => void,
  ): void {
    const from = this.viewport.toPlan(event);
    const draftAt = (pointer: Pointer) =>
      held(draftOf(this.viewport.toPlan(pointer), this.#context(pointer.altKey), from));
    follow(
      event,
      (pointer) => show(draftAt(pointer)),
      (pointer, wasDrag) => (wasDrag ? finish(draftAt(pointer)) : click?.()),
    );
  }

  #pan(event: PointerEvent, click?: () => void): void {
    const { toPlan, pan } = this.viewport;
    let last = toPlan(event);
    follow(
      event,
      (pointer) => {
        pan(between(toPlan(pointer), last));
        last = toPlan(pointer);
      },
      (_, wasDrag) => wasDrag || click?.(),
    );
  }
}
