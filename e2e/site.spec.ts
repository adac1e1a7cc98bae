import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { axe } from "./axe";
import { openHome, tab } from "./home";
import { build, choose, drop, exported, press, type } from "./studio";

const canvas = (page) => page.getByRole("application", { name: /^Plan of/ });
const checks = (page) => page.getByRole("region", { name: "Before a run" });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Where a point of the plan, in metres, is on the page. */
const pixels = (page, [x, y]) =>
  canvas(page)
    .locator("> g")
    .evaluate(
      (group, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(group.getScreenCTM());
        return [x, y];
      },
      [x, y],
    );

const click = async (page, point) => page.mouse.click(...(await pixels(page, point)));

/** From a point of the plan, or from the palette. */
async function drag(page, from, to) {
  if (Array.isArray(from)) await page.mouse.move(...(await pixels(page, from)));
  else await page.getByRole("button", { name: from, exact: true }).hover();
  await page.mouse.down();
  await page.mouse.move(...(await pixels(page, to)), { steps: 2 });
  await page.mouse.up();
}

async function keys(page, text) {
  for (const key of text.split(" ")) await page.keyboard.press(key);
}

async function drawOwn(page) {
  await tab(page, "Site");
  await press(page, "Change site");
  await page.getByRole("radio", { name: "Draw your own" }).click();
  await press(page, "Use this plan");
  await expect(page.getByRole("application", { name: "Plan of My plan" })).toBeVisible();
}

test("a ward is drawn with the pointer, its faults are named, it plays, and each gesture is one undo", async ({
  page,
}) => {
  await build(page);
  await drawOwn(page);
  const before = await exported(page);

  await press(page, "Room");
  await drag(page, [5.06, 0.05], [7.02, 3.95]);
  await expect(field(page, "Width")).toHaveValue("2");
  await expect(field(page, "Depth")).toHaveValue("4");
  await type(page, "Name", "Sluice");
  await expect(checks(page)).toContainText("“Sluice” cannot be reached from “Room 1”");
  await tab(page, "Simulate");
  await expect(page.getByText("“Sluice” cannot be reached")).toBeVisible();
  await tab(page, "Site");

  await press(page, "Door");
  await click(page, [5.1, 2]);
  await expect(checks(page)).toHaveText(/^Before a runTasks need .*“Bedside”/);
  await drag(page, "Hospital bed", [0.5, 2]);
  await drag(page, [1.145, 2], [2, 0.9]);
  await drag(page, "Presence", [3.5, 3]);
  await expect(checks(page)).toContainText("No sensor covers “Sluice”");
  await drag(page, [5, 3.3], [4.52, 3.3]);

  const { sites, scenarios } = await exported(page);
  expect(sites[0].furniture).toEqual([
    { id: "hospital-bed-1", kind: "hospital-bed", at: { x: 2, y: 1.145 }, facing: 0 },
  ]);
  expect(sites[0].rooms.map(({ outline }) => outline[0].x)).toEqual([4.5, 0]);
  expect(scenarios[0].objects).toMatchObject([{ name: "Patient 1", at: "hospital-bed-1" }]);
  expect((await axe(page).include(".plan-editor").analyze()).violations).toEqual([]);

  for (let gesture = 0; gesture < 7; gesture++) await page.keyboard.press("Control+z");
  expect(await exported(page)).toEqual(before);
});

test("walls, furniture and a deletion need only the keyboard", async ({ page }) => {
  await openHome(page);
  await drawOwn(page);
  await canvas(page).focus();
  // The tool starts at the whole metre nearest to the middle, 3 m east and 2 m south.
  await keys(
    page,
    "w Shift+ArrowUp Shift+ArrowUp Enter Shift+ArrowDown Shift+ArrowDown Shift+ArrowDown Shift+ArrowDown Enter Escape",
  );
  await expect(canvas(page)).toContainText("Living room 2");
  await page.getByRole("button", { name: "Fridge", exact: true }).press("Enter");
  await keys(page, "Shift+ArrowLeft Enter ArrowLeft t Control+d ArrowDown");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Control+z");
  await page.getByLabel("Selected").selectOption({ label: "Door" });
  await page.getByRole("button", { name: "Delete" }).press("Enter");

  const [{ furniture, walls }] = (await exported(page)).sites;
  expect(furniture.map(({ at, facing }) => [at.x, at.y, facing])).toEqual([
    [1.9, 2, 270],
    [1.9, 2.76, 270],
  ]);
  expect(walls.flatMap(({ openings }) => openings)).toEqual([]);
});

test("a room keeps its furniture and its own floor, and a flat with no bed has no tick", async ({ page }) => {
  await openHome(page);
  await tab(page, "Site");
  await expect(checks(page)).toContainText("Every place can be reached");
  await page.getByLabel("Selected").selectOption({ label: "Bedroom" });
  await type(page, "Width", "1.8");
  await expect(page.getByText("The bed would no longer fit in “Bedroom”")).toBeVisible();
  await canvas(page).press("Shift+ArrowLeft");
  await expect(page.getByText("“Bedroom” would overlap “Bathroom”")).toBeVisible();
  await page.getByLabel("Selected").selectOption({ label: "Living room" });
  await type(page, "Depth", "3");
  const { furniture } = (await exported(page)).sites[0];
  expect(furniture.find(({ kind }) => kind === "armchair").at.y).toBe(6.3);

  await page.getByLabel("Selected").selectOption({ label: "Bed" });
  await press(page, "Delete");
  await expect(checks(page)).toContainText("There is no bed indoors, so she sleeps on the sofa");
  await expect(checks(page)).not.toContainText("Every place can be reached");
});

test("a picture is scaled by two points, and survives a reload and an export", async ({ page, browser }) => {
  await openHome(page);
  await drawOwn(page);
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 200 } });
  await page
    .locator("input[accept='image/*']")
    .setInputFiles({ name: "plan.png", mimeType: "image/png", buffer });
  const widthOn = async (each) =>
    Number(await canvas(each).locator("image[href^='blob:']").getAttribute("width"));
  const first = await widthOn(page);
  await click(page, [0, 1]);
  await click(page, [4, 1]);
  await type(page, "Real length in metres", "6,0");
  await expect.poll(() => widthOn(page)).toBeCloseTo(first * 1.5, 0);
  const width = await widthOn(page);

  const project = await exported(page);
  await page.reload();
  expect(await widthOn(page)).toBe(width);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await choose(elsewhere, "home.json", JSON.stringify(project));
  await tab(elsewhere, "Site");
  expect(await widthOn(elsewhere)).toBe(width);
  await elsewhere.close();
});

test("a Sweet Home 3D file dropped on the first screen offers its levels, and an old one is refused", async ({
  page,
}) => {
  const level = (id, name, furniture) => `<level id='${id}' name='${name}'/>
    <room level='${id}'><point x='0' y='0'/><point x='500' y='0'/><point x='500' y='400'/><point x='0' y='400'/></room>
    <pieceOfFurniture level='${id}' name='${furniture}' x='200' y='200' width='140' depth='190'/>`;
  const home = `<home>${level("a", "Downstairs", "Sofa")}${level("b", "Upstairs", "Bed 140x190")}</home>`;
  await page.goto("/");
  await expect(page.getByLabel("Choose files")).toBeAttached();
  await drop(page, "old.sh3d", zipSync({ Home: strToU8("") }));
  await expect(page.getByRole("alert")).toContainText("save it again");
  await drop(page, "Cottage.sh3d", zipSync({ "Home.xml": strToU8(home) }));
  await page.getByRole("radio", { name: "Upstairs" }).click();
  await press(page, "Use this plan");
  await expect(page.getByRole("application", { name: "Plan of Cottage, Upstairs" })).toContainText("Bedroom");
});

test("without WebGL, the run plays on the plan", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
  await openHome(page);
  await tab(page, "Simulate");
  const resident = page.getByRole("img", { name: "One-bedroom flat from above" }).locator(".plan-figure");
  await expect(resident).toHaveAttribute("data-lying");
  await expect(page.getByRole("img", { name: "Bed, on" })).toBeVisible();
  const inBed = await resident.getAttribute("transform");
  await press(page, "Play");
  await expect(resident).not.toHaveAttribute("transform", inBed);
  await expect(page.getByTestId("caption")).toBeVisible();
});

test("a lost 3D picture gives way to the plan, and can be asked for again", async ({ page }) => {
  await build(page);
  await tab(page, "Simulate");
  await press(page, "Next task");
  await expect(page.getByTestId("caption")).toBeVisible();
  await page
    .locator(".stage canvas[data-engine]")
    .evaluate((picture) => picture.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expect(page.locator(".plan-figure")).toHaveCount(9);
  await expect(page.getByTestId("caption")).toBeVisible();
  await press(page, "Try 3D again");
  await expect(page.getByRole("application", { name: /in 3D/ })).toBeVisible();
});
