import { expect, test } from "@playwright/test";
import { axe } from "./axe";
import { openAlarms, openHome, pick } from "./home";
import { press, type } from "./studio";

test("the bench compares layouts, opens the stage at a miss, and suggests a layout", async ({ page }) => {
  await openHome(page);
  await openAlarms(page, "Bench");
  await type(page, "Runs", "1");
  for (const name of [
    "Not getting up",
    "Night wandering",
    "Going out less",
    "Forgotten medication",
    "Dead sensor",
  ])
    await page.getByRole("checkbox", { name }).uncheck();
  await press(page, "Run the bench");
  const cooker = page
    .getByRole("table", { name: "The layouts side by side" })
    .getByRole("row", { name: /Cooker left on/ });
  await expect(cooker.getByRole("cell")).toHaveText([/^14 of 14/, /min/, /^0 of 14/, "–"]);
  expect((await axe(page).include(".alarms").analyze()).violations).toEqual([]);

  await page.getByLabel("Sensor layout").selectOption("basic");
  const miss = page.getByRole("button", { name: /^Fall, Bedroom Missed: noticed only after/ }).first();
  const when = await miss.locator("time").textContent();
  await miss.click();
  await expect(page.getByTestId("caption")).toHaveText("On the floor");
  await expect(page.getByRole("timer")).toContainText(when.slice(-5));
  await pick(page, "Alarms");
  await expect(
    page.getByRole("button", { name: new RegExp(`^Fall, Bedroom Missed: noticed only after .* ${when}`) }),
  ).toBeVisible();

  await press(page, "Back to the results");
  await page.getByRole("checkbox", { name: "Fall" }).uncheck();
  await type(page, "Sensors", "1");
  await press(page, "Suggest");
  await expect(page.getByRole("list", { name: "1 suggested sensor" })).toHaveText("Cooker");
  await type(page, "Sensors", "2");
  await expect(page.getByRole("button", { name: /^Fit it/ })).toBeHidden();
  await type(page, "Sensors", "1");
  await page.getByRole("button", { name: /^Fit it/ }).click();
  await expect(page.getByText("have changed since these results")).toBeVisible();
});
