import { expect, test } from "vitest";
import { sensedFrom } from "../../../testing/sensor-logs";
import { mappingOf } from "../../monitoring/guess-sensor";
import { emptyProject } from "../../project/document/project";
import { withLoggedHouse } from "../../project/edit/with-logged-house";
import { knownNames, nameless } from "./nameless";

const sourcesOf = (names) => nameless(names.map((name) => ({ name, shortName: name })));
const cut = (names) =>
  sourcesOf(names.split("|"))
    .map(({ name }) => name)
    .join("|");

test.each([
  ["Edith Quill - bathroom motion|Edith Quill - front door", "bathroom motion|front door"],
  ["Edith Hall - bathroom|Edith Hall - hall|Edith Hall - fridge", "bathroom|hall|fridge"],
  ["Kitchen (Mrs Zzyx)|Bed (Mrs Zzyx)", "Kitchen|Bed"],
  ["sensor.zzyx_hall_motion|sensor.zzyx_bed", "sensor.hall_motion|sensor.bed"],
  ["Edith’s bed|Harold’s bed|Fridge|Hall|Sofa", "bed A|bed B|Fridge|Hall|Sofa"],
  ["E. Quill 1|E. Quill 2", "Sensor 1|Sensor 2"],
])("%s loses its person", (names, expected) => expect(cut(names)).toBe(expected));

test.each([
  "M001|M002|LS001|LS002|LS003",
  "Door PIR Kitchen|Door PIR Living|Maindoor Magnetic Entrance|Seat Pressure Living",
  "binary_sensor.master_bedroom_motion|binary_sensor.back_door",
  "Bad|Flur|Küche Herd|Küche Tür|Bett",
])("%s stays whole", (names) => expect(cut(names)).toBe(names));

test("a sensor is known again in a file with other sensors, and by its whole name in an older project", () => {
  expect(knownNames(sourcesOf(["Zzyx bed"]), ["bed", "fridge"])).toEqual(["bed"]);
  expect(knownNames(sourcesOf(["Zzyx bed", "Zzyx hall"]), ["Zzyx bed"])).toEqual(["Zzyx bed", "hall"]);
  expect(knownNames(sourcesOf(["Flur"]), ["Bad"])).toEqual(["Flur"]);
});

test("a house built from such a log names nobody, and next week's sensors find their places", async () => {
  const read = (...rooms) =>
    sensedFrom(
      [
        "time,sensor,state",
        ...rooms.flatMap((room, i) => [
          `2024-05-13 07:0${i}:00,Zzyx ${room},ON`,
          `2024-05-13 07:0${i}:30,Zzyx ${room},OFF`,
        ]),
      ].join("\n"),
    );
  const project = withLoggedHouse(emptyProject(""), (await read("kitchen", "hall", "fridge")).sensors, true);
  expect(JSON.stringify(project)).not.toMatch(/zzyx/i);
  const site = project.sites.find(({ loggedNames }) => loggedNames);
  expect(mappingOf(site, undefined, (await read("hall")).log).mapped[0].id).toBe("logged:hall");
});
