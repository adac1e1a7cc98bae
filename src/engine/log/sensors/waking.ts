// What she does while she is up and at home: from the thing that she used, or else from the room and how long she stayed.
import { MINUTE_MS } from "../../calendar";
import { sum } from "../../stats/summary";
import type { Activity, HomeRoom, Watched } from "../sensing";
import { type Has, SEEING, type Sign, shownUntil } from "./signs";
import { extentOf, grouped, inOrder, joined, lasting, lengthOf, type Span } from "./spans";
import type { Stay } from "./stays";

const FOOD: readonly Watched[] = ["fridge", "cupboard", "cooker", "kettle"];
const BATHROOMS: readonly HomeRoom[] = ["bathroom", "second-bathroom"];

const LONGEST_TOILET_MS = 8 * MINUTE_MS;
/** She may leave the kitchen for this long in the course of a meal. */
const MEAL_PAUSE_MS = 10 * MINUTE_MS;
/** The least time in the kitchen that makes a meal: with food taken out, with no sensor on any, and with none taken out. */
const MEAL_MS = { withFood: 5 * MINUTE_MS, unknown: 10 * MINUTE_MS, without: 20 * MINUTE_MS };
/** A shorter stay is only passing by. */
const SHORTEST_CALL_MS = 30_000;

const CALLS: [Activity, HomeRoom[]][] = [
  ["In the kitchen", ["kitchen", "dining-room"]],
  ["In the bedroom", ["bedroom"]],
  ["In the study", ["study"]],
  ["In the spare bedroom", ["spare-bedroom"]],
  ["In the utility room", ["utility-room"]],
];

const atLeast = (spans: Span[], ms: number) =>
  joined(spans.map(({ startMs, endMs }) => ({ startMs, endMs: Math.max(endMs, startMs + ms) })));

/** A flush comes at the end, so the visit is the time before it in which she used nothing else. */
function flushed({ signs, startMs: enteredMs }: Stay): Span[] {
  let freeMs = SEEING.includes(signs[0].kind) ? enteredMs : enteredMs - MINUTE_MS / 2;
  return signs.flatMap((sign) => {
    const startMs = Math.min(sign.startMs, Math.max(freeMs, sign.startMs - LONGEST_TOILET_MS));
    if (!SEEING.includes(sign.kind)) freeMs = shownUntil(sign);
    return sign.kind === "toilet" ? { startMs, endMs: shownUntil(sign) } : [];
  });
}

function inTheBathroom(stays: Stay[], has: Has): { toilet: Span[]; washing: Span[] } {
  const visits = stays.filter(({ room }) => BATHROOMS.includes(room));
  const bare = lasting(visits, SHORTEST_CALL_MS).filter(({ signs }) =>
    signs.every(({ kind }) => SEEING.includes(kind)),
  );
  const isToilet = (stay: Stay) => !has(["toilet"], stay.room) && lengthOf(stay) <= LONGEST_TOILET_MS;
  const long = lasting(visits, 1.5 * LONGEST_TOILET_MS).filter(({ room }) => !has(["basin"], room));
  return {
    toilet: joined(inOrder([...visits.flatMap(flushed), ...bare.filter(isToilet)]), MINUTE_MS / 2),
    washing: [
      ...lasting(
        bare.filter((stay) => !isToilet(stay)),
        MINUTE_MS,
      ),
      ...long,
    ],
  };
}

function meals(stays: Stay[], has: Has): Span[] {
  const hasFood = ({ signs }: Stay) => signs.some(({ kind }) => FOOD.includes(kind));
  const calls = stays.filter(
    (stay) =>
      (stay.room === "kitchen" || stay.room === "dining-room") &&
      (hasFood(stay) || lengthOf(stay) >= MINUTE_MS),
  );
  const isSeen = has(SEEING, "kitchen");
  const found = grouped(calls, MEAL_PAUSE_MS).filter((group) => {
    const used = group.flatMap(({ signs }) => signs.filter(({ kind }) => FOOD.includes(kind)));
    if (used.some(({ kind }) => kind === "cooker") || (!isSeen && used.length > 1)) return true;
    return (
      sum(group.map(lengthOf)) >= MEAL_MS[used.length > 0 ? "withFood" : has(FOOD) ? "without" : "unknown"]
    );
  });
  return atLeast(found.map(extentOf), isSeen ? 0 : MEAL_MS.withFood);
}

/** Where two claim the same time, the earlier in the list has it. `mainSeat` is the source that she sits on most. */
export function wakingActivities(
  signs: readonly Sign[],
  stays: Stay[],
  has: Has,
  mainSeat: number,
): [Activity, Span[]][] {
  const using = (kind: Watched) =>
    signs.flatMap((sign) => (sign.kind === kind ? { startMs: sign.startMs, endMs: shownUntil(sign) } : []));
  const staying = (rooms: HomeRoom[], leastMs: number) =>
    lasting(
      joined(
        stays.filter(({ room }) => rooms.includes(room)),
        SHORTEST_CALL_MS,
      ),
      leastMs,
    );
  const seated = (isMain: boolean) => {
    const own = signs.filter(
      ({ kind, room, source }) =>
        kind === "seat" && room === "living-room" && isMain === (source === mainSeat),
    );
    return lasting(joined(own, 3 * MINUTE_MS), MINUTE_MS);
  };
  const { toilet, washing } = inTheBathroom(stays, has);
  const inTheLivingRoom = staying(["living-room"], 5 * MINUTE_MS);
  return [
    ["Shower", lasting(joined(using("shower"), 5 * MINUTE_MS), MINUTE_MS)],
    ["Toilet", toilet],
    [
      "Washing",
      joined(inOrder([...atLeast(joined(using("basin"), MINUTE_MS), SHORTEST_CALL_MS), ...washing])),
    ],
    ["Medication", atLeast(joined(using("medicines"), 5 * MINUTE_MS), MINUTE_MS)],
    ["Meal", meals(stays, has)],
    ["Sitting", mainSeat < 0 ? inTheLivingRoom : seated(true)],
    ["Sitting elsewhere", mainSeat < 0 ? [] : joined(inOrder([...seated(false), ...inTheLivingRoom]))],
    ...CALLS.map(([activity, rooms]): [Activity, Span[]] => [activity, staying(rooms, SHORTEST_CALL_MS)]),
  ];
}
