// What three kinds of new user come to do, each from the first screen. They follow the tutorials in docs/.
import { expect, test } from "@playwright/test";
import { openAlarms, pick, tab } from "./home";
import { messySheet } from "./messy-sheet";
import { choose, downloaded, edge, node, press, type } from "./studio";

let errors = [];

test.beforeEach(async ({ page }) => {
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto("/");
});

test.afterEach(() => expect(errors).toEqual([]));

test("a researcher takes a messy spreadsheet to a corrected model and a figure", async ({ page }) => {
  await choose(page, "ward 4.csv", messySheet());
  await expect(page.getByText("36 observations · 216 steps · 8 tasks")).toBeVisible();
  await press(page, "Day first");
  await press(page, "See 3 checks");
  await press(page, "Swap start and end");
  await press(page, "Merge into “Give medication”");
  await expect(page.getByText("36 observations · 216 steps · 7 tasks")).toBeVisible();
  await press(page, "Build model");

  await expect(edge(page, "Enter room", "Clean hands", "67%")).toBeAttached();
  await node(page, "Enter room").click();
  await type(page, "Probability of Clean hands", "90");
  await expect(edge(page, "Enter room", "Scan wristband", "10%")).toBeAttached();
  await node(page, "Document").click();
  await type(page, "Name", "Write up the chart");

  await tab(page, "Results");
  await expect(page.getByText("Can I trust this model?")).toBeVisible();
  await expect(page.getByText(/Since your edits/)).toBeVisible();
  await press(page, "Other formats");
  const figure = await downloaded(page, () => page.getByRole("menuitem", { name: "Picture (SVG)" }).click());
  for (const text of ["Write up the chart", "90%"]) expect(String(figure)).toContain(text);
  expect(String(figure)).not.toContain("medicaton");

  await page.reload();
  await tab(page, "Model");
  await expect(node(page, "Write up the chart")).toBeVisible();
});

test("a presenter takes the tour, puts a question to the room and plays on", async ({ page }) => {
  await press(page, "New here? Take a one-minute tour");
  const tour = page.getByRole("complementary", { name: "Tour" });
  for (const name of ["Data", "Model", "Site", "Simulate", "Results"]) {
    await expect(page.getByRole("tab", { name, selected: true })).toBeVisible();
    await tour.getByRole("button", { name: name === "Results" ? "Finish" : "Next" }).click();
  }
  await expect(tour).toBeHidden();

  await tab(page, "Simulate");
  await press(page, "Present");
  await page.waitForFunction(() => document.fullscreenElement);
  await pick(page, "Step in");
  await page.getByRole("combobox", { name: "isolation", exact: true }).selectOption("Ask the room");
  await page.getByRole("region", { name: "A question for you" }).getByRole("button", { name: "yes" }).click();
  await expect(page.getByTestId("caption")).toContainText("Puts on gloves", { timeout: 60_000 });
  await press(page, "Leave");

  await press(page, "All projects");
  await expect(page.getByText("Drop your observations here")).toBeVisible();
  await expect(page.getByRole("button", { name: /New here/ })).toBeHidden();
});

test("an engineer fits a diary, changes the sensors, and sees what that costs", async ({ page }) => {
  await choose(page, "diary.csv", await downloaded(page, () => press(page, "CSV template: Home alone")));
  await expect(page.getByRole("radio", { name: "Daily life" })).toBeChecked();
  await press(page, "Build model");
  await expect(page.getByText("A sample week")).toBeVisible();

  await tab(page, "Site");
  await pick(page, "Sensors");
  await press(page, "Copy this layout");
  for (const sensor of ["Cooker", "Bathroom presence", "Toilet"]) await press(page, `Remove ${sensor}`);
  await pick(page, "Floor plan");
  await expect(page.getByRole("region", { name: "Before a run" })).toContainText("Bathroom");

  await openAlarms(page, "Bench");
  await type(page, "Runs", "2");
  for (const name of ["Not getting up", "Night wandering", "Going out less", "Dead sensor"])
    await page.getByRole("checkbox", { name }).uncheck();
  await press(page, "Run the bench");
  const cooker = page
    .getByRole("table", { name: "The layouts side by side" })
    .getByRole("row", { name: /Cooker left on/ });
  await expect(cooker.getByRole("cell").filter({ hasText: " of " })).toHaveText([
    /^14 of 14/,
    /^0 of 14/,
    /^0 of 14/,
  ]);
});
