import { expect, test } from "@playwright/test";
import { pick, tab } from "./home";
import { build, press } from "./studio";

test("a shift opens on its first round, follows whoever is clicked, and plays on in 2D when 3D is lost", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.drawn = (window.drawn ?? 0) + 1;
      clear.call(this, mask);
    };
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await press(page, "Ward shift");
  await tab(page, "Simulate");
  const [clock, caption] = [page.getByRole("timer"), page.getByTestId("caption")];
  const lanes = page.getByRole("region", { name: "Timeline" }).getByRole("button", { name: /^Nurse \d$/ });
  await expect(clock).toHaveText(/^08:0\d/);
  await expect(caption).toContainText("Nurse 1 for Patient 1");
  await expect(lanes).toHaveCount(4);

  await pick(page, "Plan");
  await press(page, "Next call light");
  await expect(page.getByRole("img", { name: /^Patient \d+ is calling$/ })).toBeVisible();
  await press(page, "Follow Nurse 3");
  await expect(lanes.nth(2)).toHaveAttribute("aria-pressed", "true");
  await press(page, "Next task");
  await expect(caption).toContainText("Nurse 3");
  const task = await caption.locator("bdi").last().textContent();
  await expect(page.locator(".graph-active")).toHaveText(task);

  await press(page, "Overlays");
  await page.getByText("Time spent").click();
  await page.keyboard.press("Escape");
  await expect(page.locator(".stage-room", { hasText: "Corridor" })).toHaveText(/\d%$/);

  const drawnInTenFrames = () =>
    page.evaluate(async () => {
      const before = window.drawn;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.drawn - before;
    });
  await expect.poll(drawnInTenFrames).toBe(0);

  await page
    .locator(".stage canvas[data-engine]")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  const plan = page.getByRole("img", { name: /from above$/ });
  const places = () =>
    plan
      .locator("[data-figure=nurse]")
      .evaluateAll((all) => all.map((each) => each.getAttribute("transform")));
  await expect(plan).toBeVisible();
  const before = await places();
  await page.getByLabel("Speed").selectOption("60");
  await press(page, "Play");
  await expect.poll(places).not.toEqual(before);
  await press(page, "Pause");
  await press(page, "About this run");
  await expect(page.getByRole("row", { name: /Call response time/ })).toContainText(/\d/);
});

test("drawn in software, the still picture follows the clock and is never blank after a pause", async ({
  page,
}) => {
  await build(page);
  await tab(page, "Simulate");
  const [print, live] = [page.locator(".stage-print"), page.locator(".stage canvas[data-engine]")];
  const picture = () => print.evaluate((canvas) => canvas.toDataURL());
  // A blank picture packs into far less.
  const SOMETHING = 10_000;
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(SOMETHING);
  await expect(live).toBeHidden();
  const first = await picture();
  await press(page, "Next task");
  await expect.poll(picture).not.toBe(first);

  await press(page, "Play");
  await expect(live).toBeVisible();
  await expect(print).toBeHidden();
  const atOnce = await page.getByRole("button", { name: "Pause", exact: true }).evaluate((pause) => {
    const canvas = document.querySelector(".stage-print");
    canvas.width = 1;
    pause.click();
    return { isShown: !canvas.hidden, size: canvas.toDataURL().length };
  });
  expect(atOnce.isShown).toBe(true);
  expect(atOnce.size).toBeGreaterThan(SOMETHING);
});
