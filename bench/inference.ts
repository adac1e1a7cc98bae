// Inferred activities against what was really done, as F1 by the minute: UNDERSTUDY_DATA=... npx tsx bench/inference.ts
import { MINUTE_MS } from "../src/engine/calendar";
import { home } from "../src/engine/site/layouts/home";
import { house } from "../src/engine/site/layouts/house";
import { layoutsOf } from "../src/engine/site/sensors/layouts";
import { RESIDENTS } from "../src/examples/catalogue";
import { homeAloneProject } from "../src/examples/home-alone";
import { defaultLog } from "../src/testing/default-log";
import { lived } from "../src/testing/households";
import { realBytes, realPath, withoutRealData } from "../src/testing/real-data";
import {
  agreement,
  crowded,
  loggedText,
  reallyDone,
  sensedFrom,
  writtenIn,
} from "../src/testing/sensor-logs";

const TARGET = 0.9;

const IN_THE_DIARY = {
  Sleep: ["Sleeping"],
  Out: ["Leaving"],
  Meal: ["Breakfast", "Lunch", "Dinner", "Snack"],
  Toilet: ["Toileting"],
  Washing: ["Grooming"],
  Shower: ["Showering"],
  "Sitting, Sitting elsewhere": ["Spare_Time/TV"],
};

const IN_THE_ROUTINE = { Sleep: "Sleep", Out: "Go out", Meal: "Meal" };

const withPresence = (sensors, change) =>
  sensors.map((each) => (each.kind === "presence" ? { ...each, ...change } : each));

const FITTINGS = {
  "The full set": (full) => full,
  "The full set, a fifth of firings missed": (full) => full.map((each) => ({ ...each, missedShare: 0.2 })),
  "Presence and the front door": (_, basic) => basic,
  "The same, with three false firings a day each": (_, basic) => withPresence(basic, { falseADay: 3 }),
  "The same, staying on for five minutes": (_, basic) => withPresence(basic, { holdMs: 5 * MINUTE_MS }),
  "The same, three to a room, numbered and guessed": (_, basic) => crowded(basic),
  "Presence alone": (_, basic) => basic.filter(({ kind }) => kind === "presence"),
};

async function realHome(): Promise<void> {
  const diary = await defaultLog(realPath("home/OrdonezB_ADLs.txt"));
  const rows = {};
  for (const withheld of [[], ["Bed Pressure Bedroom"], ["Maindoor Magnetic Entrance"]]) {
    const sensors = withheld.map((name) => ({ name, kind: "nothing" }));
    const sensed = await sensedFrom(realBytes("home/OrdonezB_Sensors.txt"), { sensors });
    const scores = Object.entries(IN_THE_DIARY).map(([activities, names]) => [
      activities,
      Number(agreement(sensed, activities.split(", "), writtenIn(diary, ...names)).toFixed(3)),
    ]);
    rows[withheld.length > 0 ? `Without ${withheld}` : "Ordonez B"] = Object.fromEntries(scores);
    if (withheld.length === 0 && Math.min(scores[0][1], scores[1][1]) < TARGET) process.exitCode = 1;
  }
  console.table(rows);
  console.log(`Target, with every sensor: ${TARGET} for Sleep and for Out`);
}

/** The lowest over every resident in both plans. */
async function lowest(others: string[], fittings: Partial<typeof FITTINGS>): Promise<void> {
  const rows = {};
  for (const { name } of RESIDENTS)
    for (const plan of [home(), house()]) {
      const project = homeAloneProject(name);
      const sites = [{ ...plan, id: project.sites[0].id }];
      const run = lived(others, { days: 28, project: { ...project, sites } });
      const layouts = layoutsOf(run.resolved.site).map(({ sensors }) => sensors);
      for (const [title, fitted] of Object.entries(fittings)) {
        const sensed = await sensedFrom(loggedText(run, fitted(...layouts)));
        rows[title] ??= {};
        for (const [activity, behaviour] of Object.entries(IN_THE_ROUTINE)) {
          const score = Number(agreement(sensed, activity, reallyDone(run, behaviour)).toFixed(2));
          rows[title][activity] = Math.min(rows[title][activity] ?? 1, score);
        }
      }
    }
  console.log(`Synthetic, living ${others.length > 0 ? `with a ${others.join()}` : "alone"}`);
  console.table(rows);
}

if (withoutRealData) console.log("Ordonez B is skipped: set UNDERSTUDY_DATA.");
else await realHome();
await lowest([], FITTINGS);
for (const other of ["cat", "partner"]) await lowest([other], { "The full set": (full) => full });
