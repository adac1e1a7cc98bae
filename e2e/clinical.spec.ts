import { expect, test } from "@playwright/test";
import { tab } from "./home";
import { build, csvOf, exported, press } from "./studio";

/** How many pixels of the stage are the violet of gloves, and the orange of unclean hands. */
async function coloursOn(page) {
  const picture = await page
    .locator(".stage-surface")
    .screenshot({ style: ".simulate-key { display: none }" });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const counts = { gloves: 0, unclean: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [red, green, blue] = data.subarray(i, i + 3);
      if (blue > 140 && red > green * 1.15 && blue > green * 1.9) counts.gloves++;
      if (red > 170 && red > green * 2 && blue < 25) counts.unclean++;
    }
    return counts;
  }, picture.toString("base64"));
}

async function stepTo(page, words) {
  const caption = page.getByTestId("caption");
  do await press(page, "Next task");
  while (!(await caption.textContent()).includes(words));
}

test("gloves are on her hands at the bedside until Places says otherwise, and unclean hands show", async ({
  page,
}) => {
  await build(
    page,
    csvOf(Array.from({ length: 5 }, () => ["GlovesOn", "In", "Patient", "GlovesOff", "Out"])),
  );
  await tab(page, "Simulate");
  await stepTo(page, "Touches the patient");
  await expect.poll(async () => (await coloursOn(page)).gloves).toBeGreaterThan(4);
  expect((await coloursOn(page)).unclean).toBe(0);
  await press(page, "Overlays");
  await page.getByText("Unclean hands, and what they touched").click();
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await coloursOn(page)).unclean).toBeGreaterThan(100);

  await page.getByRole("button", { name: /guessed places/ }).click();
  await page.getByLabel("What GlovesOn changes").click();
  for (const change of ["Puts on gloves", "Puts on mask"])
    await page.getByRole("checkbox", { name: change }).press("Space");
  await page.keyboard.press("Escape");
  await page.getByLabel("Dressed as").selectOption("Doctor");
  await tab(page, "Simulate");
  await expect(page.getByTestId("who")).toHaveText("Doctor");
  await expect(page.getByTestId("caption")).toContainText("Touches the patient");
  await expect.poll(async () => (await coloursOn(page)).gloves).toBe(0);
  const { tasks } = (await exported(page)).models[0];
  expect(tasks.find(({ name }) => name === "GlovesOn").staging).toMatchObject({
    kit: { mask: true },
    origin: "edited",
  });
});
