// The card that travels with a cohort: that it is synthetic, what it holds, and how it was made.
import manifest from "../../../package.json" with { type: "json" };
import { groupBy } from "../../engine/maps";
import { INCIDENT_KINDS, INCIDENT_TRAITS } from "../../engine/simulation/scenario/incident";
import { sum } from "../../engine/stats/summary";
import { counted, formatCount, formatDuration, formatShare, listed } from "../../engine/text";
import type { HomeFacts } from "./home-files";
import { COMPANY, type CohortWish, calmDaysOf, PET_IMMUNE_SHARE, RANGES, type Range } from "./wish";

const between = ([least, most]: Range, text: (value: number) => string = String) =>
  `${text(least)} to ${text(most)}`;

export function cardOf(wish: CohortWish, homes: readonly HomeFacts[]): string {
  const { days, seed, incidentsAWeek, routine } = wish;
  const splits = [...groupBy(homes, ({ split }) => split)].map(([split, own]) => {
    const totals = [
      own.length,
      sum(own.map(({ events }) => events)),
      sum(own.map(({ incidents }) => incidents)),
    ];
    return `| ${split} | ${totals.map(formatCount).join(" | ")} |`;
  });
  const source = routine
    ? "one routine from the maker’s own project. If that was fitted to a real person’s diary or sensors, these residents’ habits are like hers, and they vary less than people do"
    : "one of four assumed routines: regular, frail, active or night owl";
  return `# Synthetic smart-home cohort

**This data is synthetic. Nobody in it is real, and no event in it was observed.** Every label comes from the simulation
that made the events, not from an annotator. Say so wherever you report a result from it.

It has ${counted(homes.length, "home")} of ${counted(days, "day")} each. The split is by home, so no home or resident is in two parts.

| Part | Homes | Sensor events | Incidents |
| ---- | ----- | ------------- | --------- |
${splits.join("\n")}

## Files

\`homes.csv\` has a row for each home. Each home has a folder in its part, with these. Times are ISO 8601, on a local
clock without daylight saving.

| File | A row is |
| ---- | -------- |
| \`sensors.csv\` | One sensor going on or off. \`who\`, \`activity\` and \`task\` are the truth: whoever set it off, or last kept it on. A false firing is by \`Nobody\`. Leave those three out of a detector’s input |
| \`activities.csv\` | One activity of one person or pet. One that interrupts another lies inside it |
| \`incidents.csv\` | One incident, and who came upon it, if anyone did. \`where\` is a room, or the sensor that died |
| \`layout.csv\` | One sensor, with its place in metres and its faults |

## Labels

An event's \`activity\` is one of that person's in \`activities.csv\`, which starts as she sets off for it, or one of these.

| Activity | Means |
| -------- | ----- |
| Nothing in particular | She is between activities, or is walking to where an incident will begin |
| Go to bed | She is on her way to sleep, or back to it |
| Cooker left on | By \`Nobody\`, it is the cooker going off at the end of that incident |
| False firing | Nothing set the sensor off |

Its \`task\` is the step of that activity, or \`On the way\` while she walks to one or waits for the bathroom.

| Incident | Lasts, unless someone finds her |
| -------- | ------------------------------- |
${INCIDENT_KINDS.map((kind) => `| \`${kind}\` | ${formatDuration(INCIDENT_TRAITS[kind].lastsMs)} |`).join("\n")}

She then carries on with her day, even after a fall. \`how\` says whether a fallen resident is \`still\`, \`stirs\` or
\`crawls\`, and whether a wanderer \`goes-out\`. A cooker is left on, or medication forgotten, only where it has a sensor.

## How it was made

By Understudy ${manifest.version}. The same version gives the same files again from:

    understudy cohort${routine ? " --like PROJECT" : ""} --homes ${homes.length} --days ${days} --incidents ${incidentsAWeek} --seed ${seed} -o cohort.zip

Each person follows a daily routine and walks through a floor plan. Sensors fire from where a body is and how it moves.
Every range below is assumed, and is drawn from evenly.

- **Residents** vary ${source}. The day is moved by up to ${RANGES.laterHours[1]} hours either way. Each behaviour’s gaps are multiplied by ${between(RANGES.gapFactor)}, and its length, sleep apart, by ${between(RANGES.durationFactor)}. She walks at ${between(RANGES.metresPerSecond)} m/s.
- **Company.** ${listed(COMPANY.map(({ what, share }) => `${formatShare(share)} have ${what}`))}, each by a chance of its own. Anyone who comes upon a fall raises help, which ends it a quarter of an hour later.
- **Plans** are a one-bedroom flat, a two-bedroom house, and bungalows with up to five further rooms. Each is stretched by ${between(RANGES.stretch)} in either direction, and half are mirrored.
- **Sensors.** Every room has a presence sensor, and the front door a contact. A home has ${between(RANGES.fittedShare, formatShare)} of the others. Each misses ${between(RANGES.missedShare, formatShare)} of its firings. A presence sensor holds for ${between(RANGES.holdSeconds)} s, and fires falsely ${between(RANGES.falseADay)} times a day. Of homes with a pet, ${formatShare(PET_IMMUNE_SHARE)} have pet-immune sensors.
- **Incidents.** The first ${counted(calmDaysOf(wish), "day")} have none. After that they come at random, at a mean of ${incidentsAWeek} a week, which is far more often than in life.

## What it cannot tell you

Real homes are messier. These people keep to their habits, take no holidays, and do not age or fall ill. A couple do not
share meals. The same few plans and routines underlie all parts of the split, so a score on the test homes flatters a
method. Check it on a real log before you rely on it.
`;
}
