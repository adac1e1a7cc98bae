import type { Part } from "../../../../engine/site/edit/parts";
import type { FurnitureKind } from "../../../../engine/site/furniture";
import type { Point } from "../../../../engine/site/geometry";
import type { Segment } from "../../../../engine/site/segments";
import type { SensorKind } from "../../../../engine/site/sensor";
import type { Opening, Room, Site } from "../../../../engine/site/site";
import { createProjectState } from "../../../state/project/project-state";

export type Tool =
  | { kind: "select" | "wall" | "scale" | "slide" }
  | { kind: "room"; room: Room["kind"] }
  | { kind: "opening"; opening: Opening["kind"] }
  | { kind: "piece"; piece: FurnitureKind; facing: number }
  | { kind: "sensor"; sensor: SensorKind };

/** What would happen if the gesture ended now. */
export type Draft = {
  /** With the `label` of its undo step. */
  edit?: { label: string; site: Site };
  /** What would then be selected. */
  parts?: Part[];
  /** The point that the pointer has snapped to. */
  at?: Point;
  guides?: Segment[];
  measures?: Segment[];
  marquee?: Point[];
  /** Why it cannot go where the pointer is. */
  refusal?: string;
};

type State = {
  tool: Tool;
  selection: Part[];
  /** The first point of a room, a wall or a measurement. */
  anchor?: Point;
  /** Where the arrow keys have put the tool. */
  cursor?: Point;
  draft?: Draft;
  /** The line on the picture whose real length is being asked for. */
  measured?: Segment;
};

export const SELECT: Tool = { kind: "select" };

export const usePlanEditor = createProjectState<State>({ tool: SELECT, selection: [] });

export function takeTool(tool: Tool): void {
  usePlanEditor.setState(({ selection }) => ({ tool, selection: tool === SELECT ? selection : [] }), true);
}

export function select(selection: Part[]): void {
  usePlanEditor.setState({ tool: SELECT, selection }, true);
}

export function isSamePart(a: Part, b: Part): boolean {
  return a.kind === b.kind && a.id === b.id;
}
