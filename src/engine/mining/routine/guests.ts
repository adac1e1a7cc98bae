// Who in a diary of several people only comes to the home, and when.
import { dayOf, HOUR_MS, MINUTE_MS } from "../../calendar";
import { type Log, wallEndMs, wallTimeMs } from "../../log/log";
import { groupBy } from "../../maps";
import { guessStagingAtHome } from "../../site/home-staging";
import { phrases } from "../../site/vocabulary";
import { sum } from "../../stats/summary";
import { lowerCaseWords } from "../../text";

/** After a longer pause in her rows she has been away. */
const LONGEST_PAUSE_MS = 90 * MINUTE_MS;
/** Anyone who is in for longer, on an average day of hers, lives there. */
const LONGEST_DAY_MS = 9 * HOUR_MS;
const SHORTEST_NIGHT_MS = 3 * HOUR_MS;
const HELPING = phrases("help~, assist~, support~, prompt~, feed~, serv~, giv~, care, chang~, put~");

/** `endMs` is NaN for a row without an end. */
type GuestRow = { task: string; startMs: number; endMs: number };

/** `visits` are in order, and so are the rows of each. */
export type Guest = { name: string; visits: GuestRow[][] };

/** It is done for someone else: “Help with lunch” is no meal of hers. */
export const isHelp = (task: string): boolean => HELPING.test(lowerCaseWords(task));

const lastMsOf = ({ startMs, endMs }: GuestRow) => (endMs > startMs ? endMs : startMs);

function visitsOf(rows: GuestRow[]): GuestRow[][] {
  const visits: GuestRow[][] = [];
  let latestMs = Number.NEGATIVE_INFINITY;
  for (const row of rows.toSorted((a, b) => a.startMs - b.startMs)) {
    if (row.startMs - latestMs > LONGEST_PAUSE_MS) visits.push([]);
    visits[visits.length - 1].push(row);
    latestMs = Math.max(latestMs, lastMsOf(row));
  }
  return visits;
}

/** In the order of their first visits. There are none unless somebody else plainly lives there. */
export function guestsIn(log: Log): Guest[] {
  const { whose, taskNames } = log;
  if (!whose) return [];
  const places = new Map(
    taskNames.map((task) => [task, isHelp(task) ? "bedside" : guessStagingAtHome(task).place]),
  );
  const timed = [...log.tasks.keys()].filter(
    (step) => whose.codes[step] > 0 && !Number.isNaN(wallTimeMs(log, step)),
  );
  const people = [...groupBy(timed, (step) => whose.values[whose.codes[step]])].map(([name, steps]) => {
    const rows = steps.map((step) => ({
      task: taskNames[log.tasks[step]],
      startMs: wallTimeMs(log, step),
      endMs: Number.isNaN(log.startMs[step]) ? Number.NaN : wallEndMs(log, step),
    }));
    const visits = visitsOf(rows);
    const dates = new Set(rows.map(({ startMs }) => dayOf(startMs))).size;
    const at = (place: string) => rows.filter(({ task }) => places.get(task) === place);
    const nights = at("bed").filter(({ startMs, endMs }) => !(endMs - startMs < SHORTEST_NIGHT_MS)).length;
    const meals = at("dining-chair").length;
    const inMs = sum(
      visits.map((own) => own.reduce((ms, row) => Math.max(ms, lastMsOf(row)), 0) - own[0].startMs),
    );
    const isThere = nights > 0 || meals > 1.5 * dates || inMs > LONGEST_DAY_MS * dates;
    return { name, visits, isHost: isThere && nights + meals > dates / 2, isGuest: !isThere };
  });
  if (!people.some(({ isHost }) => isHost)) return [];
  return people
    .filter(({ isGuest }) => isGuest)
    .map(({ name, visits }) => ({ name, visits }))
    .sort((a, b) => a.visits[0][0].startMs - b.visits[0][0].startMs);
}
