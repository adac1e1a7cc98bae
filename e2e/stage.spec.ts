import { expect, test } from "@playwright/test";
import { pick, tab } from "./home";
import { build, downloaded, press } from "./studio";

function countDrawing() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...values) {
    window.drawn = (window.drawn ?? 0) + 1;
    drawElements.apply(this, values);
  };
}

test("a shift opens on its first round, follows whoever is clicked, and plays on in 2D when 3D is lost", async ({
  page,
}) => {
  await page.addInitScript(countDrawing);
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
  // The caption is a sentence made of the task's name, whose verb it begins with.
  const [verb] = (await caption.locator("bdi").last().textContent()).split(/e?s /);
  await expect(page.locator(".graph-active")).toHaveText(new RegExp(`^${verb}`, "i"));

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

test("drawn in software, the still picture follows the clock, sharpens after a drag and is never blank", async ({
  page,
}) => {
  await build(page);
  await tab(page, "Simulate");
  const [still, live] = [page.locator(".stage-still"), page.locator(".stage canvas[data-engine]")];
  const picture = () => still.evaluate((canvas) => canvas.toDataURL());
  // A blank picture packs into far less.
  const SOMETHING = 10_000;
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(SOMETHING);
  await expect(live).toBeHidden();
  const first = await picture();
  await press(page, "Next task");
  await expect.poll(picture).not.toBe(first);

  const fineness = () =>
    still.evaluate((canvas) => (canvas.hidden ? 0 : canvas.width / canvas.clientWidth / devicePixelRatio));
  await page.getByLabel(/^Time in this/).evaluate(async (slider) => {
    const [still, signal] = [document.querySelector(".stage-still"), AbortSignal.timeout(20_000)];
    while (!still.hidden) {
      signal.throwIfAborted();
      slider.valueAsNumber = (slider.valueAsNumber + 1000) % slider.max;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
  });
  await expect.poll(fineness).toBeGreaterThan(1);

  await press(page, "Play");
  await expect(live).toBeVisible();
  await expect(still).toBeHidden();
  const sizes = await page.getByRole("button", { name: "Pause", exact: true }).evaluate(async (pause) => {
    document.querySelector(".stage-still").width = 1;
    pause.click();
    const sizes = [];
    while (sizes.length < 4) {
      sizes.push(document.querySelector(".stage canvas:not([hidden])").toDataURL().length);
      await new Promise(requestAnimationFrame);
    }
    return sizes;
  });
  expect(Math.min(...sizes)).toBeGreaterThan(SOMETHING);
});

test("scenery that is kept between frames looks as if drawn afresh, and follows the light", async ({
  page,
}) => {
  await page.addInitScript(countDrawing);
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await press(page, "Ward shift");
  await tab(page, "Simulate");
  await pick(page, "Orbit");
  await page.getByLabel("Speed").selectOption("1");
  await expect.poll(() => page.evaluate("window.drawn")).toBeGreaterThan(0);
  await page.clock.pauseAt((await page.evaluate("Date.now()")) + 60_000);
  await page.getByRole("button", { name: "Play", exact: true }).dispatchEvent("click");

  async function frameAfter(frames, hour) {
    if (hour) await page.getByLabel("Time in the shift").fill(String(hour * 3_600_000));
    if (frames > 1) await page.clock.runFor(16 * (frames - 1));
    await page.evaluate("window.drawn = 0");
    await page.clock.runFor(16);
    return page.locator(".stage canvas[data-engine]").evaluate((frame) => {
      const pen = new OffscreenCanvas(200, 110).getContext("2d");
      pen.drawImage(frame, 0, 0, 200, 110);
      return { calls: window.drawn, shades: [...pen.getImageData(0, 0, 200, 110).data] };
    });
  }
  const apart = (a, b) =>
    a.shades.filter((shade, i) => Math.abs(shade - b.shades[i]) > 8).length / a.shades.length;

  const dusk = await frameAfter(5, 11.9);
  const afresh = await frameAfter(1, 3);
  const kept = await frameAfter(5);
  expect(kept.calls).toBeGreaterThan(0);
  expect(kept.calls).toBeLessThan(afresh.calls - 10);
  expect(apart(kept, afresh)).toBeLessThan(0.005);
  expect(apart(kept, dusk)).toBeGreaterThan(0.05);
});

/** The texts of those of `selector`'s elements that lie over another, or leave the window. */
const collisions = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const boxes = all.map((each) => each.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    return all
      .filter((_, i) => boxes[i].left < 0 || boxes.some((other, j) => i !== j && meet(boxes[i], other)))
      .map((each) => each.textContent);
  });

test("on a small projector nothing overlaps, Present keeps the view, and a picture taken in play is sharp", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  await press(page, "Ward shift");
  await tab(page, "Simulate");
  await pick(page, "Orbit");
  await expect(page.getByRole("button", { name: "Follow Nurse 2" })).toBeVisible();
  expect(await collisions(page, ".top-bar :is(input, button, [role=tab], .badge)")).toEqual([]);
  // At first she is at the side of the stage, and at ten she stands with the others.
  const labels = () => collisions(page, ".stage-caption, .simulate-tag");
  expect(await labels()).toEqual([]);
  const [still, live] = [page.locator(".stage-still"), page.locator(".stage canvas[data-engine]")];
  const picture = () => still.evaluate((canvas) => canvas.toDataURL());
  const atEight = await picture();
  await page.getByLabel("Time in the shift").fill(String(3 * 3_600_000));
  await expect.poll(picture).not.toBe(atEight);
  expect(await labels()).toEqual([]);

  const slope = async () => {
    const [first, last] = await Promise.all(
      ["Room 1", "Room 4"].map((hasText) => page.locator(".stage-room", { hasText }).boundingBox()),
    );
    return (last.y - first.y) / (last.x - first.x);
  };
  await page.mouse.move(300, 480);
  await page.mouse.down();
  await page.mouse.move(360, 480);
  await page.mouse.up();
  await expect.poll(slope).toBeLessThan(0);
  await press(page, "Present");
  await expect(page.getByText("Call lights on")).toBeVisible();
  await press(page, "Play");
  await expect(live).toBeVisible();
  expect(await slope()).toBeLessThan(0);

  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (frame, ...box) {
      if (!this.canvas.isConnected) window.fineness = frame.width / frame.clientWidth / devicePixelRatio;
      drawImage.call(this, frame, ...box);
    };
  });
  await press(page, "Save or share");
  await downloaded(page, () => page.getByRole("menuitem", { name: "Save a picture" }).click());
  expect(await page.evaluate("window.fineness")).toBeGreaterThan(1.2);
  const clock = page.getByRole("timer");
  await expect(clock).not.toHaveText(await clock.textContent());
});
