import { expect, test } from "@playwright/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

const VISITS = `visit,task
1,wash hands
1,Q17
1,give medication
2,wash hands
2,Q17
2,give medication
`;

test("places are confirmed in one table, and the stage, the graph and the clock agree", async ({ page }) => {
  await page.goto("/");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "visits.csv", mimeType: "text/csv", buffer: Buffer.from(VISITS) });
  await button(page, "Build model").click();
  await expect(page.locator(".react-flow__node").first()).toBeVisible();

  await page.getByRole("tab", { name: "Site" }).click();
  await page.getByRole("radio", { name: "Places" }).click();
  const row = page.getByRole("row", { name: /Q17/ });
  await expect(row.getByRole("combobox").first()).toHaveValue("here");
  await row.getByRole("textbox").fill("Check the wristband");
  await button(page, "Confirm all").click();
  await expect(page.getByText("Every place and pose is confirmed.")).toBeVisible();

  await page.getByRole("tab", { name: "Simulate" }).click();
  for (const [task, caption] of [
    ["wash hands", "Washes hands"],
    ["Q17", "Check the wristband"],
  ]) {
    await button(page, "Next task").click();
    await expect(page.getByTestId("caption")).toHaveText(caption);
    await expect(page.locator(".graph-active")).toHaveText(task);
  }
  const pausedAt = await page.getByRole("timer").textContent();
  await button(page, "Play").click();
  await expect(page.getByRole("timer")).not.toHaveText(pausedAt);
  await button(page, "Pause").click();
});
