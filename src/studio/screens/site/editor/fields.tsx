import type { ComponentProps, ReactElement } from "react";
import { standClear } from "../../../../engine/site/edit/free-place";
import { changePiece } from "../../../../engine/site/edit/parts";
import { resizeRoom, setWallLength } from "../../../../engine/site/edit/reshape";
import { freeRoomName } from "../../../../engine/site/edit/rooms";
import { NARROWEST_OPENING, withOpening, withWall } from "../../../../engine/site/edit/walls";
import { footprintOf } from "../../../../engine/site/furniture";
import { boxAround } from "../../../../engine/site/geometry";
import { isUprightRectangle } from "../../../../engine/site/outlines";
import { lengthOf } from "../../../../engine/site/segments";
import {
  type Opening,
  type Piece,
  ROOM_KINDS,
  ROOM_LABELS,
  type Room,
  type Site,
  type Wall,
} from "../../../../engine/site/site";
import { NumberField } from "../../../controls/fields/number-field";
import { optionsFrom, Select } from "../../../controls/fields/select";
import { TextField } from "../../../controls/fields/text-field";
import { commitSite } from "../../../state/edits/commit-site";
import { notify } from "../../../state/messages/messages";
import { buildingDraft, OPENING_LABELS } from "./drafts";
import { PictureFields } from "./picture";

type LengthProps = Omit<ComponentProps<typeof NumberField>, "unit" | "decimals">;

function Length({ max = 200, ...field }: LengthProps): ReactElement {
  return <NumberField {...field} unit="m" decimals={2} max={max} />;
}

function commitReshaped(label: string, site: Site, next: Site): void {
  const { edit, refusal } = buildingDraft(label, site, next);
  if (edit) commitSite(label, edit.site);
  else notify(refusal ?? "That size would squash a room flat. Move the room beside it first.");
}

export function RoomFields({ site, room }: { site: Site; room: Room }): ReactElement {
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

export function WallFields({ site, wall }: { site: Site; wall: Wall }): ReactElement {
  return (
    <>
      <Select
        label="Kind"
        value={wall.kind}
        options={optionsFrom({ wall: "Wall", fence: "Fence" })}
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

type OpeningFieldsProps = { site: Site; wall: Wall; opening: Opening };

export function OpeningFields({ site, wall, opening }: OpeningFieldsProps): ReactElement {
  function change(edit: Partial<Opening>): void {
    const fitted = withOpening(wall, { ...opening, ...edit });
    if (fitted) commitSite("change an opening", withWall(site, fitted));
    else notify("The wall has no room for that width. Move its other doors and windows first.");
  }
  const kinds = optionsFrom(OPENING_LABELS);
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

export function PieceFields({ site, piece }: { site: Site; piece: Piece }): ReactElement {
  const { width, depth } = footprintOf(piece);
  const change = (label: string, edit: Partial<Piece>) =>
    commitSite(label, standClear(changePiece(site, piece.id, edit), [piece.id], { wallsOnly: true }));
  const resize = (...size: [number, number]) => change("resize furniture", { size });
  return (
    <div className="field-row editor-wide inspector-three">
      <Length label="Width" value={width} min={0.1} max={10} onCommit={(metres) => resize(metres, depth)} />
      <Length label="Depth" value={depth} min={0.1} max={10} onCommit={(metres) => resize(width, metres)} />
      <NumberField
        label="Turned"
        unit="°"
        value={(360 - piece.facing) % 360}
        min={0}
        max={360}
        onCommit={(degrees) => change("turn furniture", { facing: (360 - degrees) % 360 })}
      />
    </div>
  );
}

export function SiteFields({ site, lacksPicture }: { site: Site; lacksPicture: boolean }): ReactElement {
  return (
    <>
      <div className="editor-wide">
        <TextField
          label="Name of the site"
          value={site.name}
          onCommit={(name) => commitSite("rename the site", { ...site, name: name.trim() || site.name })}
        />
      </div>
      <PictureFields site={site} isMissing={lacksPicture} />
    </>
  );
}
