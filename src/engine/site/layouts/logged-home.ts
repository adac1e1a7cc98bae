// A plain bungalow with a given set of rooms either side of a hall, for a home of which only the sensors are known.
import type { FurnitureKind } from "../furniture";
import type { Room, Site } from "../site";
import { SiteBuilder } from "../site-builder";

/** `y` is measured from the wall opposite the door. */
type Spot = [x: number, y: number, facing?: number];

type Template = {
  kind: Room["kind"];
  width: number;
  /** Where the middles of its door and its window are. */
  door: number;
  window: number;
  furniture: [FurnitureKind, ...Spot][];
  /** Room for one small piece more. */
  spare: Spot;
};

const DEPTH = 3.8;
const HALL_DEPTH = 1.8;
/** The front door needs so much of the hall's south wall. */
const PORCH = 3;

const BATHROOM: Template = {
  kind: "bathroom",
  width: 2.6,
  door: 1.4,
  window: 1.5,
  furniture: [
    ["shower", 0.56, 0.56],
    ["toilet", 1.9, 0.42],
    ["basin", 0.3, 2, 90],
  ],
  spare: [2.3, 2.2, 270],
};

const TEMPLATES = {
  kitchen: {
    kind: "kitchen",
    width: 5,
    door: 3.7,
    window: 2.4,
    furniture: [
      ["fridge", 0.45, 0.4],
      ["worktop", 1.25, 0.38],
      ["sink", 2.1, 0.33],
      ["toaster", 2.88, 0.38],
      ["cooker", 3.58, 0.38],
    ],
    spare: [4.65, 2, 270],
  },
  bathroom: BATHROOM,
  bedroom: {
    kind: "bedroom",
    width: 4.2,
    door: 2.9,
    window: 3,
    furniture: [
      ["bed", 1.1, 2.2, 90],
      ["locker", 0.32, 3.25, 90],
      ["wardrobe", 1.5, 0.37],
    ],
    spare: [3.8, 1.4, 270],
  },
  "living-room": {
    kind: "living-room",
    width: 5,
    door: 3.7,
    window: 2.5,
    furniture: [
      ["sofa", 0.52, 1.9, 90],
      ["rug", 2.2, 1.9, 90],
      ["television", 4.7, 1.2, 270],
      ["armchair", 2.3, 0.5],
      ["plant", 0.4, 0.4],
    ],
    spare: [1.8, 3.4, 180],
  },
  "dining-room": {
    kind: "living-room",
    width: 3.6,
    door: 2.7,
    window: 1.8,
    furniture: [],
    spare: [3.2, 0.5],
  },
  study: {
    kind: "office",
    width: 2.8,
    door: 1.6,
    window: 1.4,
    furniture: [
      ["desk", 1.4, 0.38],
      ["shelves", 0.28, 2, 90],
    ],
    spare: [2.4, 2, 270],
  },
  "spare-bedroom": {
    kind: "bedroom",
    width: 3.8,
    door: 2.9,
    window: 1.9,
    furniture: [["bed", 1.1, 2.4, 90]],
    spare: [3.4, 1.4, 270],
  },
  "second-bathroom": BATHROOM,
  "utility-room": {
    kind: "store",
    width: 2.4,
    door: 1.4,
    window: 1.2,
    furniture: [
      ["bin", 0.4, 0.35],
      ["shelves", 0.28, 2, 90],
    ],
    spare: [1.7, 0.45],
  },
} satisfies Record<string, Template>;

type RoomId = keyof typeof TEMPLATES;

const DINING: Template["furniture"] = [
  ["dining-table", 1.6, 2.75],
  ["dining-chair", 1.6, 2.16],
  ["dining-chair", 0.75, 2.75, 90],
];
const DESK: Template["furniture"] = [["desk", 1.6, 0.38]];
const SMALL: FurnitureKind[] = [
  "medicine-cupboard",
  "fridge",
  "armchair",
  "toaster",
  "cooker",
  "basin",
  "sink",
];

export const LOGGED_HOME = "logged-home";

/** Rooms by id, each with any furniture that it must have. She needs the first four rooms whether or not they are wanted. */
export function loggedHome(
  wanted: ReadonlyMap<string, FurnitureKind[]>,
  names: Record<RoomId | "hall", string>,
): Site {
  const plan = new SiteBuilder(LOGGED_HOME, "Home of the sensor log");
  const rows: RoomId[][] = [["kitchen", "bathroom", "bedroom"], ["living-room"]];
  const widthOf = (row: RoomId[]) => row.reduce((metres, id) => metres + TEMPLATES[id].width, 0);
  for (const id of (Object.keys(TEMPLATES) as RoomId[]).filter(
    (each) => wanted.has(each) && !rows.flat().includes(each),
  ))
    rows[widthOf([...rows[1], id]) + PORCH <= widthOf(rows[0]) ? 1 : 0].push(id);
  const [length, southLength] = rows.map(widthOf);
  const [hallNorth, hallSouth, south] = [DEPTH, DEPTH + HALL_DEPTH, 2 * DEPTH + HALL_DEPTH];
  const hasMedicines = rows.flat().some((id) => wanted.get(id)?.includes("medicine-cupboard"));

  rows.forEach((row, isSouth) => {
    const [far, near] = isSouth ? [south, hallSouth] : [0, hallNorth];
    let west = 0;
    for (const id of row) {
      const { kind, width, door, window, furniture, spare }: Template = TEMPLATES[id];
      const east = west + width;
      plan.room(id, names[id], kind, [west, Math.min(far, near)], [east, Math.max(far, near)]);
      plan.wall([west, far], [east, far], ["window", window, Math.min(1.2, width / 3)]);
      plan.wall([west, near], [east, near], ["door", door, 0.95]);
      plan.wall([east, far], [east, near]);
      const pieces = [
        ...furniture,
        ...(id === "spare-bedroom" && !wanted.has("study") ? DESK : []),
        ...(id === (wanted.has("dining-room") ? "dining-room" : "kitchen") ? DINING : []),
      ];
      const missing = [
        ...(wanted.get(id) ?? []),
        ...(id === "kitchen" && !hasMedicines ? SMALL.slice(0, 1) : []),
      ].find((each) => SMALL.includes(each) && !pieces.some(([has]) => has === each));
      for (const [piece, x, y, facing = 0] of missing ? [...pieces, [missing, ...spare] as const] : pieces)
        plan.put(piece, west + x, isSouth ? far - y : y, isSouth ? (540 - facing) % 360 : facing);
      west = east;
    }
  });
  plan.room("hall", names.hall, "corridor", [0, hallNorth], [length, hallSouth]);
  plan.room("garden", "Front garden", "lawn", [southLength, hallSouth], [length, south]);
  plan.wall([0, 0], [0, south]);
  plan.wall([length, hallNorth], [length, hallSouth]);
  plan.wall([southLength, hallSouth], [length, hallSouth], ["door", (length - southLength) / 2, 1]);
  return plan.site;
}
