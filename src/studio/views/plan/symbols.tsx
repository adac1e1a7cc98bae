// Furniture as an architect draws it from above. Each is drawn in metres about its centre, with its front downwards.
import type { ReactElement } from "react";
import { FURNITURE, type FurnitureKind } from "../../../engine/site/furniture";

type Tone = "plain" | "wood" | "soft" | "water" | "leaf" | "dark" | "warm";

/** Shapes are given as shares of the piece's size, from 0 to 1, so that they follow a resized piece. */
type Pen = {
  box(tone: Tone, left: number, top: number, right: number, bottom: number, round?: number): ReactElement;
  oval(tone: Tone, x: number, y: number, across: number, ahead?: number): ReactElement;
  body(tone: Tone, round?: number): ReactElement;
};

type Drawing = (pen: Pen) => ReactElement[];

const bed =
  (pillows: number): Drawing =>
  ({ body, box }) => [
    body("plain"),
    box(pillows > 1 ? "warm" : "water", 0, 0.3, 1, 1),
    box("plain", 0, 0.3, 1, 0.39, 0),
    ...Array.from({ length: pillows }, (_, i) =>
      box("plain", i / pillows + 0.08, 0.06, (i + 1) / pillows - 0.08, 0.23, 0.07),
    ),
  ];

const seat =
  (tone: Tone, cushions: number): Drawing =>
  ({ body, box }) => {
    const arm = 0.16 / Math.sqrt(cushions * 2 - 1);
    const edge = (i: number) => arm + (i * (1 - 2 * arm)) / cushions;
    return [
      body(tone, 0.09),
      ...Array.from({ length: cushions }, (_, i) => box("plain", edge(i), 0.26, edge(i + 1), 0.97, 0.05)),
    ];
  };

const divided =
  (tone: Tone, parts: number): Drawing =>
  ({ body, box }) => [
    body(tone),
    ...Array.from({ length: parts }, (_, i) => box(tone, i / parts, 0.84, (i + 1) / parts, 1, 0)),
  ];

const basin: Drawing = ({ body, box, oval }) => [
  body("plain", 0.06),
  box("water", 0.16, 0.26, 0.84, 0.86, 0.1),
  oval("dark", 0.5, 0.2, 0.04, 0.1),
];

const screen =
  (tone: Tone): Drawing =>
  ({ body, box }) => [
    body(tone),
    box("dark", 0.25, 0.18, 0.75, 0.32),
    box("plain", 0.3, 0.5, 0.7, 0.78, 0.01),
  ];

const crossed =
  (tone: Tone): Drawing =>
  ({ body, box }) => [body("plain"), box(tone, 0.44, 0.2, 0.56, 0.8, 0), box(tone, 0.32, 0.4, 0.68, 0.6, 0)];

const foliage: Drawing = ({ oval }) => [
  ...[0, 1, 2, 3, 4].map((i) =>
    oval("leaf", 0.5 + 0.26 * Math.sin(i * 1.257), 0.5 - 0.26 * Math.cos(i * 1.257), 0.25),
  ),
  oval("leaf", 0.5, 0.5, 0.2),
];

const flowers: Drawing = ({ body, oval }) => [
  body("leaf", 0.2),
  ...[0.2, 0.5, 0.8].map((x) => oval("warm", x, 0.5, 0.05, 0.14)),
];

const table: Drawing = ({ body }) => [body("wood", 0.06)];

const DRAWINGS: Record<FurnitureKind, Drawing> = {
  "hospital-bed": bed(1),
  locker: divided("wood", 1),
  "overbed-table": table,
  "drip-stand": ({ oval, box }) => [
    oval("plain", 0.5, 0.5, 0.48),
    box("water", 0.1, 0.4, 0.9, 0.6),
    oval("dark", 0.5, 0.5, 0.1),
  ],
  monitor: ({ oval, box }) => [
    oval("plain", 0.5, 0.5, 0.48),
    box("dark", 0.1, 0.3, 0.9, 0.68),
    box("water", 0.18, 0.56, 0.82, 0.68, 0),
  ],
  ultrasound: ({ body, box }) => [
    body("plain", 0.08),
    box("dark", 0.1, 0.12, 0.9, 0.3),
    box("water", 0.16, 0.48, 0.84, 0.86),
  ],
  trolley: ({ body, box }) => [body("water", 0.06), box("plain", 0.12, 0.16, 0.88, 0.84)],
  computer: screen("plain"),
  sink: basin,
  "hand-rub": ({ body, oval }) => [body("plain", 0.05), oval("water", 0.5, 0.5, 0.3)],
  "glove-station": ({ body, box }) => [
    body("plain"),
    box("water", 0.1, 0.2, 0.46, 0.8),
    box("soft", 0.54, 0.2, 0.9, 0.8),
  ],
  bin: ({ oval }) => [oval("warm", 0.5, 0.5, 0.5), oval("plain", 0.5, 0.5, 0.3)],
  curtain: ({ oval }) => [0.1, 0.3, 0.5, 0.7, 0.9].map((x) => oval("soft", x, 0.5, 0.1, 0.45)),
  cabinet: crossed("water"),
  shelves: ({ body, box }) => [
    body("wood"),
    ...[0.06, 0.37, 0.68].map((x) => box("plain", x, 0.16, x + 0.26, 0.84, 0)),
  ],
  station: ({ body, box }) => [
    body("wood", 0.12),
    box("dark", 0.2, 0.3, 0.36, 0.42),
    box("dark", 0.64, 0.3, 0.8, 0.42),
  ],
  armchair: seat("warm", 1),
  plant: foliage,
  bed: bed(2),
  wardrobe: divided("wood", 2),
  toilet: ({ box, oval }) => [
    oval("plain", 0.5, 0.6, 0.48, 0.4),
    oval("water", 0.5, 0.63, 0.28, 0.24),
    box("plain", 0, 0, 1, 0.28),
  ],
  shower: ({ body, box, oval }) => [
    body("plain"),
    box("water", 0.08, 0.08, 0.92, 0.92, 0.08),
    oval("dark", 0.5, 0.3, 0.05),
  ],
  basin: ({ body, oval }) => [
    body("plain", 0.12),
    oval("water", 0.5, 0.56, 0.34, 0.3),
    oval("dark", 0.5, 0.2, 0.04, 0.1),
  ],
  sofa: seat("soft", 3),
  television: ({ body, box }) => [body("wood"), box("dark", 0.12, 0.36, 0.88, 0.6, 0.01)],
  desk: screen("wood"),
  "dining-table": table,
  "dining-chair": ({ body, box }) => [body("warm", 0.08), box("wood", 0, 0, 1, 0.2)],
  worktop: divided("soft", 2),
  toaster: ({ body, box }) => [
    body("soft"),
    box("warm", 0.26, 0.3, 0.74, 0.72, 0.05),
    box("dark", 0.34, 0.47, 0.66, 0.55, 0),
  ],
  cooker: ({ body, oval }) => [
    body("plain"),
    ...[0.28, 0.72].flatMap((x) => [0.28, 0.7].map((y) => oval("dark", x, y, 0.14))),
  ],
  fridge: ({ body, box }) => [body("plain"), box("water", 0, 0.8, 1, 1, 0.02)],
  "medicine-cupboard": crossed("leaf"),
  rug: ({ body, box }) => [body("warm"), box("plain", 0.07, 0.1, 0.93, 0.9, 0)],
  bath: ({ body, box, oval }) => [
    body("plain", 0.06),
    box("water", 0.05, 0.13, 0.95, 0.87, 0.25),
    oval("dark", 0.16, 0.5, 0.02, 0.045),
  ],
  sideboard: divided("wood", 3),
  "coffee-table": table,
  daisies: ({ oval }) =>
    [0.2, 0.35, 0.5, 0.65, 0.8].map((x, i) => oval("plain", x, 0.2 + ((i * 0.37) % 0.7), 0.06)),
  kennel: ({ box }) => [box("warm", 0, 0, 0.5, 1, 0), box("warm", 0.5, 0, 1, 1, 0)],
  tree: foliage,
  "flower-bed": flowers,
  bench: ({ box }) => [0, 0.35, 0.7].map((y) => box("wood", 0, y, 1, y + 0.3)),
  crates: ({ box }) => [box("wood", 0, 0, 0.5, 1), box("wood", 0.5, 0, 1, 1)],
  "ammunition-box": divided("leaf", 1),
  "first-aid-box": crossed("warm"),
  flag: ({ oval, box }) => [
    oval("plain", 0.5, 0.5, 0.5),
    box("warm", 0.5, 0.4, 1, 0.6, 0),
    oval("dark", 0.5, 0.5, 0.1),
  ],
};

type Props = { kind: FurnitureKind; size?: [number, number] };

export function FurnitureSymbol({ kind, size = FURNITURE[kind].size }: Props): ReactElement {
  const [width, depth] = size;
  let key = 0;
  const box: Pen["box"] = (tone, left, top, right, bottom, round = 0.025) => (
    <rect
      key={key++}
      data-tone={tone}
      x={(left - 0.5) * width}
      y={(top - 0.5) * depth}
      width={(right - left) * width}
      height={(bottom - top) * depth}
      rx={round}
    />
  );
  const oval: Pen["oval"] = (tone, x, y, across, ahead = across) => (
    <ellipse
      key={key++}
      data-tone={tone}
      cx={(x - 0.5) * width}
      cy={(y - 0.5) * depth}
      rx={across * width}
      ry={ahead * depth}
    />
  );
  return (
    <g className="plan-symbol">
      {DRAWINGS[kind]({ box, oval, body: (tone, round) => box(tone, 0, 0, 1, 1, round) })}
    </g>
  );
}
