import { produce } from "immer";
import { expect, test } from "vitest";
import { buildExample, buildResident } from "../../examples/build-example";
import { onSite } from "../project/edit/with-site";
import { shippedSites } from "../site/layouts/shipped";
import { layoutsOf } from "../site/sensors/layouts";
import { faultsBeforeARun, looseEnds } from "./loose-ends";
import { resolveScenario } from "./resolve";

const messages = (...checked) => faultsBeforeARun(...checked).map(({ message }) => message);

test("a plan's check names what the run will warn of, a shift's own tasks included", async () => {
  const { project } = await buildExample("ward-shift");
  const site = shippedSites().find(({ name }) => name.startsWith("Procedure room"));
  const moved = onSite(project, project.scenarios[0].id, site);
  const checked = messages(site, moved.scenarios[0], moved.models);
  expect(checked).toEqual([expect.stringContaining("“Desk”")]);
  expect(checked).toEqual(looseEnds(resolveScenario(moved, moved.scenarios[0])));
});

test("names that differ only in capitals or spacing are one name, though the scenario cannot be played", () => {
  const { sites, scenarios } = buildResident("regular");
  const site = produce({ ...sites[0], layouts: layoutsOf(sites[0]) }, ({ rooms, layouts: [{ sensors }] }) => {
    [rooms[0].name, rooms[1].name] = ["Box room", "box  room"];
    [sensors[0].name, sensors[1].name] = ["Back door", "back door "];
  });
  expect(messages(site, scenarios[0], [])).toEqual([
    expect.stringContaining("2 rooms are named “Box room”"),
    expect.stringContaining("2 sensors are named “Back door”"),
  ]);
});

test("a resident who moves to another plan keeps her fall, but not its room", () => {
  const [{ incidents }] = buildResident("regular", true).scenarios;
  expect(incidents.map(({ kind, where }) => [kind, where])).toEqual([["fall", undefined]]);
});
