import { Copy, RotateCw, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { changePiece, type Part } from "../../../engine/site/edit/parts";
import { resizeRoom, setWallLength } from "../../../engine/site/edit/reshape";
import { freeRoomName } from "../../../engine/site/edit/rooms";
import { NARROWEST_OPENING, withOpening, withWall } from "../../../engine/site/edit/walls";
import { footprintOf, furnitureLabel } from "../../../engine/site/furniture";
import { boxAround, moved, type Point } from "../../../engine/site/geometry";
import { isUprightRectangle } from "../../../engine/site/outlines";
import { lengthOf, midpointOf, normalOf, pointOn } from "../../../engine/site/segments";
import { changeSensor, layoutOf } from "../../../engine/site/sensors/layouts";
import {
  type Opening,
  type Piece,
  ROOM_KINDS,
  ROOM_LABELS,
  type Room,
  roomAt,
  type Site,
  type Wall,
} from "../../../engine/site/site";
import { IconButton } from "../../controls/button";
import { NumberField } from "../../controls/number-field";
import { Select } from "../../controls/select";
import { TextField } from "../../controls/text-field";
import { notify } from "../../shell/messages";
import { commitSite } from "../commit-site";
import { SensorFields } from "../sensors/sensor-fields";
import { OPENING_LABELS } from "./drafts";
import { select } from "./editor-state";
import { type Desk, duplicate, remove, turn } from "./gestures";
import { formatMetres } from "./marks";

type LengthProps = {
  label: string;
  value: number;
  min: number;
  max?: number;
  onCommit: (metres: number) => void;
};

function Length({ max = 200, ...field }: LengthProps): ReactElement {
  return <NumberField {...field} unit="m" decimals={2} max={max} />;
}

function commitReshaped(label: string, site: Site, next: Site): void {
  if (next === site) notify("That size would squash a room flat. Move the room beside it first.");
  else commitSite(label, next);
}

function RoomFields({ site, room }: { site: Site; room: Room }): ReactElement {
  const { width, depth } = boxAround(room.outline);
  const others = site.rooms.filter((each) => each !== room);
  const change = (label: string, edited: Room) =>
    commitSite(label, { ...site, rooms: site.rooms.map((each) => (each === room ? edited : each)) });
  const resize = (...size: [number, number]) =>
    commitReshaped("resize a room", site, resizeRoom(site, room, ...size));
  /** A name that was never chosen follows the kind. */
  function changeKind(kind: Room["kind"]): void {
    const isUsual = [ROOM_LABELS[room.kind], "Room"].includes(room.name.replace(/ \d+$/, ""));
    change("change a room's kind", {
      ...room,
      kind,
      name: isUsual ? freeRoomName(others, ROOM_LABELS[kind]) : room.name,
    });
  }
  return (
    <>
      <TextField
        label="Name"
        value={room.name}
        onCommit={(name) =>
          change("rename a room", { ...room, name: freeRoomName(others, name.trim() || room.name) })
        }
      />
      <Select
        label="Kind"
        value={room.kind}
        options={ROOM_KINDS.map((value) => ({ value, label: ROOM_LABELS[value] }))}
        onChange={changeKind}
      />
      {isUprightRectangle(room.outline) && (
        <>
          <Length label="Width" value={width} min={0.8} onCommit={(metres) => resize(metres, depth)} />
          <Length label="Depth" value={depth} min={0.8} onCommit={(metres) => resize(width, metres)} />
        </>
      )}
    </>
  );
}

function WallFields({ site, wall }: { site: Site; wall: Wall }): ReactElement {
  return (
    <>
      <Select
        label="Kind"
        value={wall.kind}
        options={[
          { value: "wall", label: "Wall" },
          { value: "fence", label: "Fence" },
        ]}
        onChange={(kind) => commitSite("change a wall", withWall(site, { ...wall, kind }))}
      />
      <Length
        label="Length"
        value={lengthOf(wall)}
        min={0.1}
        onCommit={(metres) => commitReshaped("resize a wall", site, setWallLength(site, wall, metres))}
      />
    </>
  );
}

function OpeningFields({ site, wall, opening }: { site: Site; wall: Wall; opening: Opening }): ReactElement {
  function change(edit: Partial<Opening>): void {
    const fitted = withOpening(wall, { ...opening, ...edit });
    if (fitted) commitSite("change an opening", withWall(site, fitted));
    else notify("The wall has no room for that width. Move its other doors and windows first.");
  }
  const kinds = (["door", "gap", "window"] as const).map((value) => ({
    value,
    label: OPENING_LABELS[value],
  }));
  return (
    <>
      <Select label="Kind" value={opening.kind} options={kinds} onChange={(kind) => change({ kind })} />
      <Length
        label="Width"
        value={opening.width}
        min={NARROWEST_OPENING}
        onCommit={(width) => change({ width })}
      />
    </>
  );
}

function PieceFields({ site, piece }: { site: Site; piece: Piece }): ReactElement {
  const { width, depth } = footprintOf(piece);
  const resize = (...size: [number, number]) =>
    commitSite("resize furniture", changePiece(site, piece.id, { size }));
  return (
    <div className="inspector-three">
      <Length label="Width" value={width} min={0.1} max={10} onCommit={(metres) => resize(metres, depth)} />
      <Length label="Depth" value={depth} min={0.1} max={10} onCommit={(metres) => resize(width, metres)} />
      <NumberField
        label="Turned"
        unit="°"
        value={(360 - piece.facing) % 360}
        min={0}
        max={360}
        onCommit={(degrees) =>
          commitSite("turn furniture", changePiece(site, piece.id, { facing: (360 - degrees) % 360 }))
        }
      />
    </div>
  );
}

type Entry = { part: Part; label: string; group: string; fields: () => ReactNode };

/** Everything on the plan, under the name of the room that it is in or beside. */
function entriesOf(site: Site, layout: string): Entry[] {
  const roomNear = (...points: Point[]) =>
    points.map((point) => roomAt(site, point)).find(Boolean)?.name ?? "Outside";
  const beside = (wall: Wall, point: Point) =>
    roomNear(...[0.3, -0.3].map((side) => moved(point, normalOf(wall), side)));
  return [
    ...site.rooms.map(
      (room): Entry => ({
        part: { kind: "room", id: room.id },
        label: room.name,
        group: room.name,
        fields: () => <RoomFields site={site} room={room} />,
      }),
    ),
    ...site.furniture.map(
      (piece): Entry => ({
        part: { kind: "piece", id: piece.id },
        label: furnitureLabel(piece.kind),
        group: roomNear(piece.at),
        fields: () => <PieceFields site={site} piece={piece} />,
      }),
    ),
    ...site.walls.flatMap((wall): Entry[] => [
      {
        part: { kind: "wall", id: wall.id },
        label: `Wall, ${formatMetres(lengthOf(wall))}`,
        group: beside(wall, midpointOf(wall)),
        fields: () => <WallFields site={site} wall={wall} />,
      },
      ...wall.openings.map(
        (opening): Entry => ({
          part: { kind: "opening", id: opening.id },
          label: OPENING_LABELS[opening.kind],
          group: beside(wall, pointOn(wall, opening.along)),
          fields: () => <OpeningFields site={site} wall={wall} opening={opening} />,
        }),
      ),
    ]),
    ...layoutOf(site, layout).sensors.map(
      (sensor): Entry => ({
        part: { kind: "sensor", id: sensor.id },
        label: sensor.name,
        group: "Sensors",
        fields: () => (
          <SensorFields
            site={site}
            sensor={sensor}
            onChange={(change) =>
              commitSite("change a sensor", changeSensor(site, layout, sensor.id, change))
            }
          />
        ),
      }),
    ),
  ];
}

const keyOf = ({ kind, id }: Part) => `${kind} ${id}`;

/** The fields of what is selected or, if nothing is, `children`. Its menu selects without a pointer. */
export function Inspector({
  desk,
  selection,
  children,
}: {
  desk: Desk;
  selection: Part[];
  children: ReactNode;
}): ReactElement {
  const { site, layout } = desk;
  const entries = useMemo(() => entriesOf(site, layout), [site, layout]);
  const key = selection.length === 1 ? keyOf(selection[0]) : "";
  const entry = entries.find(({ part }) => keyOf(part) === key);
  const has = (isWanted: (part: Part) => boolean) => selection.some(isWanted);
  return (
    <section className="editor-inspector" aria-label="Selection">
      <header>
        <Select
          label="Selected"
          hideLabel
          value={key}
          options={[
            { value: "", label: selection.length > 1 ? `${selection.length} selected` : "Nothing selected" },
            ...entries.map(({ part, label, group }) => ({ value: keyOf(part), label, group })),
          ]}
          onChange={(chosen) => select(entries.flatMap(({ part }) => (keyOf(part) === chosen ? part : [])))}
        />
        <IconButton
          label="Turn (T)"
          icon={RotateCw}
          isDisabled={!has(({ kind }) => kind === "piece")}
          onPress={() => turn(desk, selection, 90)}
        />
        <IconButton
          label="Duplicate (Ctrl+D)"
          icon={Copy}
          isDisabled={!has(({ kind }) => kind !== "wall")}
          onPress={() => duplicate(desk, selection)}
        />
        <IconButton
          label="Delete"
          icon={Trash2}
          isDisabled={selection.length === 0}
          onPress={() => remove(desk, selection)}
        />
      </header>
      <div key={key} className="editor-fields">
        {selection.length === 0 ? children : entry?.fields()}
      </div>
    </section>
  );
}
