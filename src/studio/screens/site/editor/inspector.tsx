import { Copy, RotateCw, Trash2 } from "lucide-react";
import { memo, type ReactElement, type ReactNode, useMemo } from "react";
import type { Part } from "../../../../engine/site/edit/parts";
import { furnitureLabel } from "../../../../engine/site/furniture";
import { moved, type Point } from "../../../../engine/site/geometry";
import { lengthOf, midpointOf, normalOf, pointOn } from "../../../../engine/site/segments";
import { layoutOf } from "../../../../engine/site/sensors/layouts";
import { roomAt, type Site, type Wall } from "../../../../engine/site/site";
import { IconButton } from "../../../controls/button";
import { Select } from "../../../controls/fields/select";
import { SensorFields } from "../sensors/sensor-fields";
import { OPENING_LABELS } from "./drafts";
import { select } from "./editor-state";
import { OpeningFields, PieceFields, RoomFields, SiteFields, WallFields } from "./fields";
import { duplicate, type EditedSite, remove, turn } from "./gestures";
import { formatMetres } from "./marks";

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
        fields: () => <SensorFields site={site} layout={layout} sensor={sensor} />,
      }),
    ),
  ];
}

const keyOf = ({ kind, id }: Part) => `${kind} ${id}`;

type Props = { edited: EditedSite; selection: Part[]; lacksPicture: boolean };

/** The fields of what is selected or, if nothing is, of the site. Its menu selects without a pointer. */
export const Inspector = memo(function Inspector({ edited, selection, lacksPicture }: Props): ReactElement {
  const { site, layout } = edited;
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
          onPress={() => turn(edited, selection, 90)}
        />
        <IconButton
          label="Duplicate (Ctrl+D)"
          icon={Copy}
          isDisabled={!has(({ kind }) => kind !== "wall")}
          onPress={() => duplicate(edited, selection)}
        />
        <IconButton
          label="Delete"
          icon={Trash2}
          isDisabled={selection.length === 0}
          onPress={() => remove(edited, selection)}
        />
      </header>
      <div key={key} className="field-pair editor-fields">
        {selection.length === 0 ? <SiteFields site={site} lacksPicture={lacksPicture} /> : entry?.fields()}
      </div>
    </section>
  );
});
