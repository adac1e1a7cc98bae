import { describe, expect, test } from "vitest";
import { medicationRoundLog } from "../../../examples/medication-round";
import { wardShiftProject } from "../../../examples/ward-shift";
import { imported } from "../../../testing/files";
import { logOf } from "../../../testing/logs";
import { realBytes, withoutRealData } from "../../../testing/real-data";
import { runOf } from "../../../testing/shifts";
import { sidesIn } from "../../../testing/sides";
import { groupBy } from "../../maps";
import { mine } from "../../mining/mine";
import { DEFAULT_SETTINGS } from "../../model/mining-record";
import { emptyProject } from "../../project/document/project";
import { withModel } from "../../project/edit/with-model";
import { onSite } from "../../project/edit/with-site";
import { distance } from "../../site/geometry";
import { bay } from "../../site/layouts/bay";
import { procedureRoom } from "../../site/layouts/procedure-room";
import { ward } from "../../site/layouts/ward";
import { roomAt } from "../../site/site";

const projectOf = (log, site = ward()) =>
  onSite(withModel(emptyProject("Ward"), mine(log, DEFAULT_SETTINGS), "ward"), "baseline", site);
const round = projectOf(medicationRoundLog());

/** The ward with nothing in its corridor. */
function bareWard() {
  const site = ward();
  const furniture = site.furniture.filter(({ at }) => roomAt(site, at).kind !== "corridor");
  return { ...site, id: "ward-bare", furniture };
}

describe.each([
  ["the ward", () => round],
  ["the bay", () => onSite(round, "baseline", bay())],
  ["the procedure room", () => onSite(round, "baseline", procedureRoom())],
  ["a ward with a bare corridor", () => onSite(round, "baseline", bareWard())],
  ["a shift", () => wardShiftProject(medicationRoundLog())],
])("over a whole run of the medication round in %s", (_, project) => {
  test("she is outside the room until she enters and once she has left, and inside between", () => {
    const steps = sidesIn(runOf(project()));
    const outside = steps.filter(({ isDueOutside }) => isDueOutside);
    expect(outside.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["put on gloves", "clean hands on entering", "clean hands on leaving"]),
    );
    expect(outside.filter(({ isInside, cameThrough }) => isInside || cameThrough)).toEqual([]);
    const atBed = steps.filter(({ name }) => ["take off gloves", "administer meds"].includes(name));
    expect(atBed.length).toBeGreaterThan(50);
    expect(atBed.filter(({ isInside }) => !isInside)).toEqual([]);
  });
});

const placesIn = (log, site) => sidesIn(runOf(projectOf(log, site)));

test("with no task for entering, every step is inside", () => {
  expect(placesIn(logOf(["gloves sink patient"])).every(({ isInside }) => isInside)).toBe(true);
});

test("touching the patient takes her in, though nobody wrote down that she entered", () => {
  const steps = placesIn(logOf(["gloves In bin Out stethoscope patient tap"])).slice(0, 7);
  expect(steps.map(({ isInside }) => Number(isInside)).join("")).toBe("0110011");
});

test("in a bay she uses this patient's drip and curtain, whichever is nearer", () => {
  const site = bay();
  const beds = site.furniture.filter(({ kind }) => kind === "hospital-bed");
  const steps = placesIn(logOf(["In drip sink curtain sink table Out"]), site);
  const own = steps.filter(({ name }) => ["drip", "curtain", "table"].includes(name));
  const pieces = own.map(({ spot, bed }) => [site.furniture.find(({ id }) => id === spot.piece), bed]);
  expect(new Set(pieces.map(([piece]) => piece)).size).toBe(12);
  for (const [{ at }, bed] of pieces)
    expect(distance(at, bed.at)).toBeLessThanOrEqual(Math.min(...beds.map((each) => distance(at, each.at))));
});

test.skipIf(withoutRealData)(
  "in king-contacts, only the patient and her bed bring anyone in out of turn",
  async () => {
    const { log } = await imported({ "king.csv": realBytes("care/king-contacts.csv") });
    const project = projectOf(log);
    const steps = sidesIn(runOf(project, { ...project.scenarios[0], length: { observations: 300 } }));
    const outside = steps.filter(({ isDueOutside }) => isDueOutside);
    const firstIn = [
      ...groupBy(
        outside.filter(({ isInside }) => isInside),
        ({ visit }) => visit,
      ).values(),
    ].map(([first]) => first);
    expect(outside.length).toBeGreaterThan(800);
    expect(firstIn.length).toBeLessThan(30);
    expect(new Set(firstIn.map(({ place }) => place))).toEqual(new Set(["bedside"]));
  },
);
