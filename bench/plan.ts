// A plan of a hundred rooms beside one of ten, in the engine and then from the screen: npx tsx bench/plan.ts [rounds]
import { expect } from "@playwright/test";
import { DAY_MS } from "../src/engine/calendar";
import { watchOver } from "../src/engine/monitoring/watch";
import { onSite } from "../src/engine/project/edit/with-site";
import { importSweetHome } from "../src/engine/project/sweet-home/sites";
import { resolveScenario } from "../src/engine/simulation/resolve";
import { playedThrough } from "../src/engine/simulation/run";
import { siteFaults } from "../src/engine/simulation/space/site-faults";
import { resizeRoom } from "../src/engine/site/edit/reshape";
import { settled } from "../src/engine/site/edit/settle";
import { median } from "../src/engine/stats/summary";
import { homeAloneProject } from "../src/examples/home-alone";
import { pageTasks } from "./page-tasks";
import { processorSeconds, report, roundsOr } from "./report";
import { inStudio } from "./studio";
import { planFile } from "./synthetic-plan";

const ROUNDS = roundsOr(3);
/** A stage can take under a millisecond, so each round of the engine is a mean of passes that take this long in all. */
const LEAST_SECONDS = 0.5;
const PASSES_AT_A_TIME = 10;

type Costs = Record<string, number>;

const project = homeAloneProject();

/** Milliseconds of processor time. Each stage has a copy of the site, as a worker would, so nothing is remembered. */
function inEngine(file: Uint8Array): Costs {
  const [{ site }] = importSweetHome(file, "plan.sh3d");
  const moved = () => onSite(project, project.scenarios[0].id, structuredClone(site));
  const stages = {
    Importing: () => importSweetHome(file, "plan.sh3d"),
    Checking: () => siteFaults(structuredClone(site), project.scenarios[0], project.models),
    "Narrowing a room": () => {
      const copy = structuredClone(site);
      return settled(copy, resizeRoom(copy, copy.rooms[0], 3.5, 4));
    },
    "Playing a week": () => {
      const there = moved();
      const resolved = resolveScenario(there, {
        ...there.scenarios[0],
        incidents: [],
        length: { ms: 7 * DAY_MS },
      });
      return watchOver(resolved, playedThrough(resolved));
    },
  };
  const costs = Object.entries(stages).map(([name, stage]) => {
    let [seconds, passes] = [0, 0];
    for (; seconds < LEAST_SECONDS; passes += PASSES_AT_A_TIME)
      seconds += processorSeconds(() => {
        for (let pass = 0; pass < PASSES_AT_A_TIME; pass++) stage();
      });
    return [name, (1000 * seconds) / passes];
  });
  return Object.fromEntries(costs);
}

/** Milliseconds of processor time on the page's thread, from dropping the file to a run on the stage. */
function onScreen(file: Uint8Array): Promise<Costs> {
  return inStudio(async (page, browser) => {
    // Playwright's searches by role are long tasks on the page, so only plain selectors are used.
    const shows = (selector: string) =>
      expect
        .poll(() => page.evaluate((each) => !!document.querySelector(each), selector), { timeout: 300_000 })
        .toBe(true);
    const { CPU, totalCPU } = await pageTasks(page, browser, async () => {
      await page.setInputFiles("input[type=file]", {
        name: "plan.sh3d",
        mimeType: "application/zip",
        buffer: Buffer.from(file),
      });
      await page.click("dialog button:text('Use this plan'), [role=dialog] button:text('Use this plan')");
      await shows(".editor-checks button");
      await page.selectOption(".editor-inspector header select", "room room-1");
      await page.locator(".editor-fields .field-number").first().fill("3.5");
      await page.keyboard.press("Enter");
      await page.waitForTimeout(1000);
      await page.click("[role=tab]:has-text('Simulate')");
      await shows(".run-view canvas");
    });
    return { "The page's thread in all": totalCPU, "Its longest task": CPU };
  });
}

async function compare(
  title: string,
  isFurnished: boolean,
  measure: (file: Uint8Array) => Costs | Promise<Costs>,
): Promise<void> {
  const [small, large] = [planFile(5, 2, isFurnished), planFile(10, 10, isFurnished)];
  const rounds: Costs[][] = [];
  while (rounds.length < ROUNDS) rounds.push([await measure(small), await measure(large)]);
  console.log(title);
  for (const stage of Object.keys(rounds[0][0])) {
    const ratio = median(rounds.map(([ten, hundred]) => hundred[stage] / ten[stage]));
    const ms = median(rounds.map(([, hundred]) => hundred[stage]));
    report(`  ${stage}, 100 rooms (${ms.toFixed(0)} ms) over 10`, ratio, { atMost: 12, guard: 17 });
  }
}

inEngine(planFile(6, 6, true));
await compare("The engine, walls and doors", false, inEngine);
await compare("The engine, furnished", true, inEngine);
await compare("The screen, furnished", true, onScreen);
