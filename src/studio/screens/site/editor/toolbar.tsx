import { dequal } from "dequal";
import {
  AppWindow,
  BrickWall,
  DoorOpen,
  Maximize,
  MousePointer2,
  Square,
  SquareDashedBottom,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import type { ReactElement } from "react";
import { furnitureLabel } from "../../../../engine/site/furniture";
import type { SensorKind } from "../../../../engine/site/sensor";
import type { Room } from "../../../../engine/site/site";
import { Button, IconButton } from "../../../controls/button";
import type { Viewport } from "../../../views/plan/use-viewport";
import { type Tool, takeTool, usePlanEditor } from "./editor-state";
import { type Gestures, TOOL_KEYS } from "./gestures";

const FIXED_TO: Record<SensorKind, string> = {
  presence: "inside a room",
  pressure: "on a bed or a seat",
  contact: "on a door, a cupboard or a fridge",
  beam: "on a door or a doorway",
  flush: "on a toilet",
  appliance: "on a cooker, a toaster, a shower or a tap",
};

function hintFor(tool: Tool, isBegun: boolean, hasSelection: boolean): string {
  switch (tool.kind) {
    case "select":
      return hasSelection
        ? "Drag to move, or use the arrow keys. Hold Alt to stop snapping."
        : "Click something to change it. Drag the floor to look around.";
    case "room":
      return isBegun ? "Now the opposite corner." : "Drag from one corner of the room to the opposite one.";
    case "wall":
      return isBegun
        ? "Click where it ends. Escape stops."
        : "Click where the wall starts. Walls that close make a room.";
    case "opening":
      return "Click on a wall.";
    case "piece":
      return `Put the ${furnitureLabel(tool.piece).toLowerCase()} down. T turns it.`;
    case "sensor":
      return `Put it ${FIXED_TO[tool.sensor]}.`;
    case "scale":
      return isBegun ? "Now click its other end." : "Set the scale: click one end of a length that you know.";
    case "slide":
      return "Drag the picture into place.";
  }
}

export function Hint({ id, hasSelection }: { id: string; hasSelection: boolean }): ReactElement {
  const tool = usePlanEditor((state) => state.tool);
  const isBegun = usePlanEditor((state) => !!state.anchor);
  const refusal = usePlanEditor((state) => state.draft?.refusal);
  return (
    <p
      id={id}
      className="editor-hint"
      data-urgent={tool.kind !== "select" || !!refusal || undefined}
      aria-live="polite"
    >
      {refusal ?? hintFor(tool, isBegun, hasSelection)}
      {tool.kind !== "select" && (
        <span className="visually-hidden"> The arrow keys move the tool, and Enter clicks.</span>
      )}
    </p>
  );
}

type ToolbarProps = { roomKind: Room["kind"]; gestures: Gestures };

export function Toolbar({ roomKind, gestures }: ToolbarProps): ReactElement {
  const taken = usePlanEditor((state) => state.tool);
  const tools = [
    { label: "Select", icon: MousePointer2, key: "v" },
    { label: "Room", icon: Square, key: "r" },
    { label: "Wall", icon: BrickWall, key: "w" },
    { label: "Door", icon: DoorOpen, key: "d" },
    { label: "Doorway", icon: SquareDashedBottom, key: "o" },
    { label: "Window", icon: AppWindow, key: "n" },
  ];
  return (
    <div className="editor-tools row floating editor-float" role="toolbar" aria-label="Drawing tools">
      {tools.map(({ label, icon, key }) => {
        const tool = TOOL_KEYS[key] ?? { kind: "room", room: roomKind };
        return (
          <Button
            key={key}
            variant="quiet"
            icon={icon}
            aria-pressed={dequal(tool, taken)}
            onPress={({ pointerType }) => {
              if (pointerType === "keyboard" || pointerType === "virtual") return gestures.takeByKey(tool);
              takeTool(tool);
              gestures.focus();
            }}
          >
            {label}
          </Button>
        );
      })}
    </div>
  );
}

type ZoomControlsProps = { viewport: Viewport; onFit: () => void };

export function ZoomControls({ viewport: { scale, zoom }, onFit }: ZoomControlsProps): ReactElement {
  const metres = [0.2, 0.5, 1, 2, 5, 10, 20, 50].find((length) => length * scale >= 36) ?? 100;
  return (
    <div className="editor-zoom row floating editor-float">
      <IconButton label="Zoom out" icon={ZoomOut} size="small" onPress={() => zoom(0.8)} />
      <IconButton label="Zoom in" icon={ZoomIn} size="small" onPress={() => zoom(1.25)} />
      <IconButton label="Show the whole plan" icon={Maximize} size="small" onPress={onFit} />
      <span className="editor-scale" style={{ width: metres * scale }}>
        {metres} m
      </span>
    </div>
  );
}
