import { expect, test } from "@playwright/test";
import { axe, axeOnColours, seriousFindings } from "./axe";
import { pick, tab } from "./home";
import { press } from "./studio";

/** For each example, its screens: a tab, then the views to choose on it in turn. */
const SCREENS = {
  "Medication round": [
    ["Data", "Columns", "Checks", "Who and when", "Tasks", "Variants", "Timelines"],
    ["Model", "Graph", "Table"],
    ["Site", "Floor plan", "Places"],
    ["Simulate", "Graph", "What she knows", "Observed", "Step in"],
    ["Results", "Fit to the data", "What if?"],
  ],
  "Home alone": [
    ["Model"],
    ["Site", "Sensors"],
    ["Simulate", "Her day", "Alarms"],
    ["Results", "Fit to the diary", "Alarms", "Real sensor log", "Your own monitor"],
  ],
  "Ward shift": [["Simulate", "Graph"]],
};

// Transitions are off, or colours would be read halfway from one theme to the other.
test.use({ reducedMotion: "reduce" });

async function expectAccessible(page, screen) {
  await expect(page.locator("main :is(button, input)").first()).toBeAttached();
  await expect(page.locator("progress, [aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  await page.emulateMedia({ colorScheme: "light" });
  expect.soft(await seriousFindings(axe(page)), `${screen}, light`).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect.soft(await seriousFindings(axeOnColours(page)), `${screen}, dark`).toEqual([]);
}

test("the first screen has no serious axe finding in either theme", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("Drop your observations here")).toBeVisible();
  await expectAccessible(page, "First screen");
});

for (const [example, tabs] of Object.entries(SCREENS))
  test(`nor has any screen of “${example}”`, async ({ page }) => {
    test.slow();
    await page.goto("/");
    await press(page, example);
    for (const [name, ...views] of tabs) {
      await tab(page, name);
      if (views.length === 0) await expectAccessible(page, name);
      for (const view of views) {
        await pick(page, view);
        await expectAccessible(page, `${name}, ${view}`);
      }
    }
  });
