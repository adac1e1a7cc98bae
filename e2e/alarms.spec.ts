import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { axe } from "./axe";
import { openAlarms, openHome, pick, tab } from "./home";
import { downloaded, exported, press, type, typeSetting } from "./studio";

test("the bench scores layouts and rules, opens the stage at a miss, and a layout is suggested", async ({
  page,
}) => {
  await openHome(page);
  await openAlarms(page, "Test");
  await typeSetting(page, "Runs", "2");
  for (const name of [
    "Not getting up",
    "Night wandering",
    "Going out less",
    "Forgotten medication",
    "Dead sensor",
  ])
    await page.getByRole("checkbox", { name }).uncheck();
  await pick(page, "Rules");
  await press(page, "Add a rule");
  await page.getByRole("menuitem", { name: "In the bathroom for longer than usual" }).click();
  await page.getByLabel("Limit").selectOption("fixed");
  await page.getByLabel("Longer than: unit").selectOption({ label: "min" });
  await page.getByRole("textbox", { name: "Longer than" }).fill("40");
  await press(page, "Run the test");
  const rule = (name) => page.getByRole("table", { name: "Alarm rules" }).getByRole("row", { name });
  await expect(rule(/^In the bathroom for longer than 40 min/)).toContainText(
    /Fall in that room: [1-6] of [4-7], (those typically )?after 40 min/,
  );
  await expect(rule(/^Cooker on/)).toContainText("Cooker left on: 28 more missed");
  expect((await axe(page).include(".alarms").analyze()).violations).toEqual([]);

  await page.getByRole("radio", { name: "Test", exact: true }).click();
  await expect(page.getByText("keeps a presence sensor firing")).toBeVisible();
  const cooker = page
    .getByRole("table", { name: "The layouts side by side" })
    .getByRole("row", { name: /Cooker left on/ });
  await expect(cooker.getByRole("cell")).toHaveText([/^28 of 28.*min/, /^0 of 28/]);
  expect((await axe(page).include(".alarms").analyze()).violations).toEqual([]);

  await page.getByLabel("Sensor layout").selectOption("basic");
  const miss = page
    .getByRole("button", { name: /^Fall, Bedroom, stirring Missed: noticed only after/ })
    .first();
  const when = await miss.locator("time").textContent();
  await miss.click();
  await expect(page.getByTestId("caption")).toHaveText("On the floor");
  await expect(page.getByRole("timer")).toContainText(when.slice(-5));
  await pick(page, "Alarms");
  await expect(
    page.getByRole("button", {
      name: new RegExp(`^Fall, Bedroom, stirring Missed: noticed only after .* ${when}`),
    }),
  ).toBeVisible();

  await press(page, "Back to the results");
  await page.getByRole("checkbox", { name: "Fall" }).uncheck();
  await pick(page, "Suggest a layout");
  await type(page, "Appliance", "70");
  await page.getByRole("button", { name: "Suggest", exact: true }).click();
  const suggested = page.getByRole("region", { name: "The suggested layout" });
  await expect(suggested.getByRole("row", { name: /Cooker/ })).toContainText(
    /Catches \d+ more cookers left on\.\s*70\s*150/,
  );
  await expect(suggested.getByRole("row", { name: /Bathroom presence/ })).toContainText("serve your rule");
  await expect(suggested.getByRole("img")).toContainText("Cooker3");
  expect((await axe(page).include(".alarms").analyze()).violations).toEqual([]);
  await type(page, "Budget", "50");
  await expect(page.getByRole("button", { name: "Keep this layout" })).toBeDisabled();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await press(page, "Keep this layout");
  await expect(suggested).toContainText(/Kept as “Suggested for \d+”/);
  await pick(page, "Test");
  await expect(page.getByText(/out of date, after a change to .*a plan or its sensors/)).toBeVisible();
});

test("a sensor that is removed is set against the layout as it was", async ({ page }) => {
  await openHome(page);
  await openAlarms(page, "Test");
  await typeSetting(page, "Runs", "2");
  for (const name of ["Fall", "Not getting up", "Night wandering", "Going out less", "Dead sensor"])
    await page.getByRole("checkbox", { name }).uncheck();
  await press(page, "Run the test");
  await expect(page.getByText(/^By comparison/)).toBeVisible();
  await press(page, "Edit the sensors");
  await press(page, "Remove Cooker");
  await tab(page, "Results");
  await press(page, "Compare before and after");
  await expect(page.getByText(/^By comparison/)).toContainText(
    /“Full set, before” noticed .*(\d+) of \1 cookers left on \(clearly more\)/,
  );
});

test("a home has what-if answers, a report and the command line's figures, and keeps them", async ({
  page,
}, info) => {
  const answers = page.getByRole("region", { name: "The answer" });
  await openHome(page);
  await tab(page, "Results");
  await pick(page, "What if?");
  await typeSetting(page, "Runs of each", "2");
  await press(page, "What to measure");
  for (const name of ["Not getting up", "Night wandering", "Going out less", "Dead sensor"])
    await page.getByRole("checkbox", { name }).uncheck();
  await press(page, "Done");
  await press(page, "Try a change");
  await type(page, "Scenario name", "Help in ten minutes");
  await type(page, "A fall is missed after", "10");
  await press(page, "Done");
  await press(page, "Run the comparison");
  await expect(answers).toContainText(
    /Help in ten minutes.*The share of falls caught is \d+ percentage points lower/,
  );
  await expect(page.getByRole("row", { name: /^Sleep, per day/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /Visit length/ })).toBeHidden();
  expect((await axe(page).include(".what-if").analyze()).violations).toEqual([]);

  // Undoing an edit that was made before the run keeps the results, and reads them with the earlier deadline.
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(answers).toContainText(/Help in ten minutes\s*No difference at all/);
  await page.getByRole("button", { name: /^Redo/ }).click();

  const project = await exported(page);
  writeFileSync(info.outputPath("home.json"), JSON.stringify(project));
  const { stdout } = spawnSync(process.execPath, [
    "dist/cli/understudy.js",
    "compare",
    info.outputPath("home.json"),
  ]);
  const outcomesOf = ({ scenarios }) => scenarios.map(({ outcomes }) => outcomes);
  expect(outcomesOf(JSON.parse(stdout))).toEqual(outcomesOf(project.results.comparison));

  await expect(page.getByText(/^Saved/)).toBeVisible();
  await page.reload();
  await pick(page, "Alarms");
  await expect(page.getByRole("region", { name: "Test results" })).toContainText(/noticed \d+ of 28 falls/);
  await expect(page.getByText("out of date")).toBeHidden();
  const report = (await downloaded(page, () => press(page, "Study report"))).toString();
  for (const part of [
    "Falls caught in time",
    "Missed falls, by room",
    "Cooker on for longer than usual",
    "An average day",
  ])
    expect(report).toContain(part);
});
