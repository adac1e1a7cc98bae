import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { resolvedHome, watchedOn } from "../../../testing/homes";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import { isRefusal } from "../../refusal";
import { siteFaults } from "../../simulation/space/site-faults";
import { drawingFaults } from "../../site/checks/drawing-faults";
import { areaOf } from "../../site/outlines";
import { siteSchema } from "../../site/site";
import { furnitureKindOf } from "./names";
import { readSweetHome } from "./read";
import { importSweetHome } from "./sites";

const zipped = (xml) => zipSync({ "Home.xml": strToU8(xml) });
const imported = (body) => importSweetHome(zipped(`<home>${body}</home>`), "flat.sh3d");
const wall = (x1, y1, x2, y2, more = "") =>
  `<wall xStart='${x1}' yStart='${y1}' xEnd='${x2}' yEnd='${y2}' thickness='20' ${more}/>`;
const areas = ({ site }) => site.rooms.map(({ outline }) => areaOf(outline));
const kindsOf = ({ site }) => site.walls.flatMap(({ openings }) => openings.map(({ kind }) => kind)).sort();

const BOX = wall(0, 0, 600, 0) + wall(600, 0, 600, 400) + wall(600, 400, 0, 400) + wall(0, 400, 0, 0);
const FLAT = `${BOX}
  <room name='Ben &amp; Jo'><point x='10' y='10'/><point x='590' y='10'/><point x='590' y='390'/><point x='10' y='390'/></room>
  <doorOrWindow name='Porte' x='100' y='420' width='90' depth='70' height='208'/>
  <doorOrWindow name='Fenêtre' x='600' y='200' angle='1.5707964' elevation='87' width='120' depth='30' height='134'/>
  <furnitureGroup name='Sleeping'><pieceOfFurniture name='Lit 140x190' x='490' y='200' angle='1.5707964' width='150' depth='200'/></furnitureGroup>
  <pieceOfFurniture name='Piano' x='100' y='50' width='150' depth='60'/>
  <pieceOfFurniture name='Sofa' x='300' y='50' width='150' depth='60' visible='false'/>`;

test("a plan comes in metres, with its room on the walls' middle lines and its furniture matched by name", () => {
  const [level] = imported(FLAT);
  expect(areas(level)).toEqual([24]);
  expect(level.site.rooms[0]).toMatchObject({ name: "Ben & Jo", kind: "bedroom" });
  expect(level.site.furniture).toEqual([
    { id: "bed-1", kind: "bed", at: { x: 4.9, y: 2 }, facing: 270, size: [1.5, 2] },
  ]);
  expect(kindsOf(level)).toEqual(["door", "window"]);
  expect(level).toMatchObject({ foundRooms: false, moved: [], trimmed: [] });
  expect(level.leftOut).toEqual([
    { reason: "hidden", name: "Sofa" },
    { reason: "unknown", name: "Piano" },
  ]);
});

const room = (name, x1, y1, x2, y2, more = "") =>
  `<room name='${name}' ${more}><point x='${x1}' y='${y1}'/><point x='${x2}' y='${y1}'/><point x='${x2}' y='${y2}'/><point x='${x1}' y='${y2}'/></room>`;
const piece = (name, x, y, width, depth, more = "") =>
  `<pieceOfFurniture name='${name}' x='${x}' y='${y}' width='${width}' depth='${depth}' ${more}/>`;

test("levels at one elevation are layers of one home", () => {
  const [layered, plain] = ["same-elevation-layer", "one-level"].map((name) =>
    importSweetHome(readFileSync(`src/testing/cases/${name}.sh3d`), "home.sh3d"),
  );
  expect(layered).toEqual(plain);
  expect([layered.length, kindsOf(layered[0]), layered[0].site.furniture.length]).toEqual([1, ["door"], 1]);
});

test("whatever is left out is named, with the reason", () => {
  const [level, ...others] = imported(`
    <level id='a' name='Ground' elevation='0'/><level id='b' name='Old layout' elevation='0' viewable='false'/>
    <level id='c' name='Loft' elevation='250'/>
    ${BOX}${room("Flat", 0, 0, 600, 400)}${room("Flat again", 0, 0, 600, 400)}${room("Flue", 0, 0, 50, 50)}
    ${piece("Bed", 300, 200, 140, 200, "level='b'")}${piece("Bed", 300, 200, 140, 200, "level='c'")}
    ${piece("Bed", 300, 200, 140, 200)}${piece("Chest", 300, 200, 60, 40)}${piece("Shelf", 50, 30, 60, 20, "elevation='150'")}
    <doorOrWindow name='Hatch' x='300' y='200' width='60' depth='10'/><light name='Lamp' x='9' y='9' width='9' depth='9'/>
    <label x='0' y='0'><text>North</text></label>`);
  expect(others).toEqual([]);
  expect(level.leftOut.map(({ reason, name }) => `${reason}: ${name}`).sort()).toEqual([
    "drawing: Text",
    "layer: Old layout",
    "level: Loft",
    "opening: Hatch",
    "raised: Shelf",
    "room: Flat again",
    "room: Flue",
    "stacked: Chest",
    "unknown: Lamp",
  ]);
});

test("rooms that overlap are cut apart and furniture is eased out of walls, and both are said", () => {
  const [level] = imported(
    BOX + room("Hall", 0, 0, 400, 400) + room("Den", 300, 0, 600, 400) + piece("Sofa", 150, 30, 190, 80),
  );
  expect(level).toMatchObject({ trimmed: ["Hall"], moved: ["Sofa"] });
  expect([areas(level), drawingFaults(level.site)]).toEqual([[12, 12], []]);
});

test("without rooms, they are found from the walls, and a break in a wall is a doorway", () => {
  const [level] = imported(BOX + wall(200, 8, 200, 150) + wall(200, 240, 200, 400));
  expect([areas(level), kindsOf(level), level.foundRooms]).toEqual([[8, 16], ["gap"], true]);
});

test("a curved wall bulges the way that it turns", () => {
  const [{ site }] = imported(wall(0, 0, 400, 0, "arcExtent='3.14159'") + wall(400, 0, 0, 0));
  expect(areaOf(site.rooms[0].outline)).toBeCloseTo(2 * Math.PI, 0);
  expect(Math.min(...site.rooms[0].outline.map(({ y }) => y))).toBeCloseTo(-2, 1);
});

test.each([
  ["Bedside table", "", "locker"],
  ["Table lamp", "", undefined],
  ["Bathroom scales", "", undefined],
  ["Кровать", "eTeks#bed140x190", "bed"],
  ["Réfrigérateur", "", "fridge"],
])("“%s” (%s) is our %s", (name, id, kind) => {
  expect(furnitureKindOf(name, id)).toBe(kind);
});

function claimingToBeHuge() {
  const bytes = zipSync({ "Home.xml": new Uint8Array(1e6) }, { level: 0 });
  const entry = Buffer.from(bytes).indexOf("PK\x01\x02");
  new DataView(bytes.buffer).setUint32(entry + 24, 600e6, true);
  return bytes;
}

test.each([
  ["not a Sweet Home 3D file", strToU8("observation,task")],
  ["cut short", zipped(`<home>${BOX}</home>`).slice(0, 90)],
  ["old format", zipSync({ Home: strToU8("serialised") })],
  ["no Sweet Home 3D plan", zipSync({ "notes.txt": strToU8("") })],
  ["more than 500 MB", claimingToBeHuge()],
  ["more than 32 deep", zipped(`<home>${"<furnitureGroup>".repeat(32)}`)],
  ["does not describe a home", zipped("<log/>")],
  ["“xEnd” is missing, not a number", zipped(`<home>${wall(0, 0, "NaN", 0)}</home>`)],
  ["more than 1,000 walls", zipped(`<home>${wall(0, 0, 1, 1).repeat(1001)}</home>`)],
  ["no rooms, nor walls that make one", zipped(`<home>${wall(0, 0, 500, 0)}</home>`)],
])("refuses a file and says why: %s", (reason, bytes) => {
  expect(() => importSweetHome(bytes, "flat.sh3d")).toThrow(new RegExp(`^“flat.sh3d” .*${reason}`));
});

test("a damaged file gives valid sites or a refusal, and nothing else", () => {
  const xml = `<home>${FLAT}${wall(200, 0, 300, 400, "arcExtent='1'")}</home>`;
  const scraps = fc.constantFrom(
    "",
    "0",
    "-",
    "9",
    "99999",
    "1e9",
    "'",
    "<",
    ">",
    "&",
    "&#0;",
    "/>",
    "</room>",
    "\0",
  );
  const inText = fc
    .array(fc.tuple(fc.nat(xml.length), fc.nat(3), scraps), { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      zipped(cuts.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), xml)),
    );
  const inNumbers = fc
    .infiniteStream(fc.oneof(fc.constant(undefined), fc.integer({ min: -700, max: 700 })))
    .map((numbers) =>
      zipped(xml.replace(/'[\d.]+'/g, (number) => `'${numbers.next().value ?? number.slice(1, -1)}'`)),
    );
  const inBytes = fc
    .tuple(fc.nat(zipped(xml).length - 1), fc.nat(255))
    .map(([at, byte]) => zipped(xml).with(at, byte));
  const outcomes = new Set();
  const property = fc.property(fc.oneof(inText, inNumbers, inBytes), (bytes) => {
    try {
      for (const { site } of importSweetHome(bytes, "flat.sh3d")) siteSchema.parse(site);
      outcomes.add("read");
    } catch (error) {
      if (!isRefusal(error)) throw error;
      outcomes.add("refused");
    }
  });
  fc.assert(property, { seed: 8, numRuns: 900 });
  expect(outcomes.size).toBe(2);
});

describe.skipIf(withoutRealData)("public files", () => {
  const bytes = (name) => realBytes(`floor-plans/${name}.sh3d`);

  test("a house of six levels is read whole, and its ground floor can be walked through", () => {
    const levels = readSweetHome(bytes("default"), "default.sh3d");
    const count = (what) => levels.flatMap((level) => level[what]).length;
    expect([levels.length, count("walls"), count("rooms"), count("openings")]).toEqual([6, 44, 15, 21]);
    const { name, site } = importSweetHome(bytes("default"), "default.sh3d").find(
      (level) => level.isSelected,
    );
    expect(name).toBe("Ground floor");
    expect(site.rooms.map(({ kind }) => kind).sort()).toEqual(["kitchen", "living-room", "office"]);
    expect(siteFaults(site, resolvedHome().scenario, []).filter(({ part }) => part.kind === "room")).toEqual(
      [],
    );
  });

  test("no level of it is said to be badly drawn, and the sensor on its landing fires", () => {
    const levels = importSweetHome(bytes("default"), "default.sh3d");
    expect(levels.flatMap(({ site }) => drawingFaults(site))).toEqual([]);
    const { site } = levels.find(({ name }) => name === "1st floor");
    expect(siteFaults(site, resolvedHome().scenario, [])).toEqual([]);
    expect(watchedOn(site).fired).toEqual(expect.arrayContaining(["Room 1 presence", "Bathroom presence"]));
  });

  test("rooms are found in a plan of walls alone", () => {
    expect(readSweetHome(bytes("walls-only"), "")[0].walls).toHaveLength(49);
    const [{ site, foundRooms }] = importSweetHome(bytes("walls-only"), "walls-only.sh3d");
    expect(foundRooms).toBe(true);
    expect(site.rooms.length).toBeGreaterThan(3);
  });

  test("the old format is refused with the way out", () => {
    expect(() => importSweetHome(bytes("holes"), "holes.sh3d")).toThrow("save it again");
  });
});
