// What the browser tests of sensors and alarms share.
import { press } from "./studio";

export const tab = (page, name) => page.getByRole("tab", { name }).click();

export const pick = (page, name) => page.getByRole("radio", { name }).click();

export async function openHome(page) {
  await page.goto("/");
  await press(page, "Home alone");
}

export async function openAlarms(page, part) {
  await tab(page, "Results");
  await pick(page, "Alarms");
  await pick(page, part);
}
