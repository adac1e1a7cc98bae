import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { TAUGHT } from "../src/testing/catheter";
import { realPath, withoutRealData } from "../src/testing/real-data";
import { axe, seriousFindings } from "./axe";
import { choose, downloaded, exported, node, openMore, press, type, typeSetting, wordsIn } from "./studio";

const view = (page, name) => page.getByRole("radio", { name, exact: true }).click();
const row = (page, table, name) => page.getByRole("table", { name: table }).getByRole("row", { name });
const saved = async (page, act) => (await downloaded(page, act)).toString();

async function tick(page, label, ...names) {
  await page.getByLabel(label, { exact: true }).last().click();
  for (const name of names) await page.getByRole("checkbox", { name, exact: true }).click();
  await page.keyboard.press("Escape");
}

async function open(page, name) {
  await page.goto("/");
  await choose(page, name, readFileSync(realPath(`care/${name}`)));
}

test("the tutorial says whether the training worked, and what more would bring", async ({ page }) => {
  test.slow();
  await page.goto("/");
  await choose(
    page,
    "training.csv",
    await downloaded(page, () => press(page, "CSV template: Before and after training")),
  );
  await view(page, "Audit");
  await press(page, "Five moments");
  await press(page, "Use these moments");
  await page.getByLabel("Also by").selectOption("training");
  await expect(row(page, "Compliance", /before touching the patient/)).toContainText(/29%.*76%/);
  await expect(row(page, "Compliance", /body fluid/)).toContainText(/67%.*65%/);
  expect(await seriousFindings(axe(page))).toEqual([]);

  const chart = await saved(page, () => page.getByRole("button", { name: "Save as SVG" }).first().click());
  expect(wordsIn(chart)).toMatch(/95% interval.*From 144 visits.*before \(n = 72\)/);
  expect(chart).not.toContain("var(--");

  await page.getByRole("button", { name: /^visit 1, .*before touching the patient: missed/ }).click();
  await expect(page.getByRole("dialog").locator("tr[aria-current]")).toContainText("Examine patient");
  await view(page, "On the stage");
  await expect(page.getByRole("dialog").locator(".stage")).toContainText("Examines the patient");
  await press(page, "Close");

  await view(page, "Compare groups");
  const findings = page.getByRole("list", { name: "Findings" });
  await expect(findings).toContainText(
    /before touching the patient’ more often.*76% against 29%.*21 of 24 people/,
  );
  await expect(findings).toContainText("before an aseptic task");
  await expect(findings).not.toContainText("body fluid");
  expect(await seriousFindings(axe(page))).toEqual([]);
  const graph = page.getByRole("region", { name: "Where they differ" });
  expect(await saved(page, () => graph.getByRole("button").click())).toMatch(
    /^<svg .*Hand rub.*Clearly more in/s,
  );
  expect(await saved(page, () => press(page, "Study report"))).toMatch(/<h2>Audit.*<h2>Groups by training/s);

  await press(page, "Build model");
  await expect(node(page, "Start")).toBeVisible();
  await page.getByRole("tab", { name: "Results" }).click();
  await view(page, "What if?");
  await page.getByRole("button", { name: /^Baseline/ }).click();
  await page.getByLabel("Nurse: training").selectOption("after");
  await press(page, "Done");
  await press(page, "Try a change");
  await press(page, "Add a change");
  await page.getByRole("menuitem", { name: "Raise a standard" }).click();
  await page.getByLabel("Raise the standard").selectOption("Hands cleaned before an aseptic task");
  await expect(page.getByText(/^Now 6\d%/)).toBeVisible();
  await type(page, "To", "90");
  await press(page, "Try a range");
  expect(await seriousFindings(axe(page))).toEqual([]);
  await press(page, "Done");
  await type(page, "Steps", "20");
  await typeSetting(page, "Runs of each", "3");
  await press(page, "Run the comparison");
  const answer = page.getByRole("region", { name: "The answer" });
  await expect(answer).toContainText(/Observed: 6\.\d min, in 72 visits where training is after/, {
    timeout: 90_000,
  });
  await answer.getByLabel("Measure").selectOption("uncleanTouches");
  await expect(answer.locator("div", { hasText: "Baseline, changed" })).toContainText(
    "fewer touches with unclean hands",
  );

  const [project, report] = [await exported(page), await saved(page, () => press(page, "Study report"))];
  await openMore(page, /^Each of the \d+ values/);
  await press(page, "Watch “Hands cleaned before an aseptic task: 100%”");
  await page.getByRole("menuitem", { name: "The worst run" }).click();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  expect(await exported(page)).toEqual(project);

  expect(decodeURIComponent(/src="([^"]+)/.exec(report)[1]).replace(/<[^>]+>/g, "")).toContain(
    "where training is after",
  );
  expect(report + JSON.stringify(project)).not.toMatch(/Nurse \d/);
  await page.goto("about:blank");
  // The printed width of A4 within the report's margins.
  await page.setViewportSize({ width: 660, height: 900 });
  await page.setContent(report);
  await expect(page.getByRole("heading", { name: /^(The range|Audit|Groups by)/ })).toHaveCount(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(660);
});

test("the central lines give their published answers", async ({ page }) => {
  test.skip(withoutRealData, "UNDERSTUDY_DATA is not set");
  await open(page, "catheter.csv");
  await view(page, "Audit");
  await press(page, "Paste a procedure");
  await page.getByLabel("Its steps, in order").fill(TAUGHT);
  await press(page, "Use this procedure");
  await press(page, "Write a standard");
  await tick(page, "Any of these tasks", "Anesthetize");
  await tick(page, "Any of those tasks", "Puncture");
  await press(page, "Done");
  await page.getByLabel("Also by").selectOption("ROUND");
  await expect(row(page, "Compliance", /Anesthetize/)).toContainText("18 of 20");
  await expect(row(page, "Compliance", /skipped or extra/)).toContainText(/208 in 10.*121 in 10/);

  await view(page, "Compare groups");
  await expect(page.getByRole("region", { name: "What differs" })).toContainText(
    /16\.6 against 23\.4 min.*9 of 10 people/,
  );
  await press(page, "Show all 29");
  await view(page, "Repeated");
  await expect(row(page, "Tasks", /^“Puncture”/)).toContainText(/5 of 10.*1 of 10/);
  await view(page, "Done at all");
  await expect(row(page, "Tasks", /Check catheter position/)).toContainText(/7 of 10.*10 of 10/);

  // The project keeps the audit for the command line, though no study has been run.
  await press(page, "Build model");
  await expect
    .poll(async () => (await exported(page)).lastAudit?.samples.map(({ figures }) => figures.deviations))
    .toEqual([16.45, 12.1, 20.8]);
});

test("the room contacts give their published answers", async ({ page }) => {
  test.skip(withoutRealData, "UNDERSTUDY_DATA is not set");
  await open(page, "king-contacts.csv");
  await view(page, "Audit");
  await press(page, "Five moments");
  await press(page, "Use these moments");
  await expect(row(page, "Compliance", /before touching the patient/)).toContainText("32 of 127");
  await expect(row(page, "Compliance", /after touching the patient/)).toContainText("64 of 127");

  await view(page, "Compare groups");
  await page.getByLabel("Column", { exact: true }).selectOption("HCWType");
  await tick(page, "Groups", "Aux", "SN", "Phlebotomist", "StudN", "PHYS");
  const differs = page.getByRole("region", { name: "What differs" });
  await expect(differs).toContainText(/25\.1 against 14\.4.*“Rounds” in 45 of 46/);

  await view(page, "Who and when");
  await press(page, "Only SB");
  for (const care of ["Bloods", "Check", "Nebuliser", "Pharmacy"])
    await page.getByRole("checkbox", { name: care }).click();
  await view(page, "Compare groups");
  await page.getByLabel("Column", { exact: true }).selectOption("type");
  await expect(differs).toContainText(/31\.8 against 18\.7\. That is 13\.1 \(70%\) more/);
});
