// What a sensor's name, and the columns beside it, say of its kind and room.
import { wordsOf } from "../../text";
import type { HomeRoom, Watched } from "../sensing";

/** The first that matches wins, so the narrower come first. */
const ROOMS: [HomeRoom, RegExp][] = [
  ["spare-bedroom", /\b(spare|guest|second) (bed ?)?room|\bbed ?room ?[2-9]/],
  ["second-bathroom", /\b(cloakroom|en ?suite|(second|guest) (bath|toilet|wc)|bathroom ?[2-9])/],
  ["bedroom", /\bbed ?room/],
  ["bathroom", /\b(bath ?room|toilet|wc|lavatory|restroom|washroom)/],
  ["kitchen", /\bkitchen/],
  ["dining-room", /\bdining\b(?! chair| table)/],
  ["living-room", /\b(living|lounge|sitting|family room)/],
  ["study", /\b(study|office|work ?(area|room))/],
  ["utility-room", /\b(utility|laundry|garage|basement|cellar)/],
  ["hall", /\b(hall|corridor|entr(y|ance)|landing|stair|foyer|lobby|porch)/],
];

const MOVEMENT = /\b(pir|motion|presence|occupancy|movement)/;
const DOOR = /door\b/;

const THINGS: [Watched, RegExp][] = [
  [
    "nothing",
    /\b(lights?|lamp|battery|temperature|humidity|window|tamper|connectivity|update|smoke|leak|heating|tv|television|garden|outdoor)\b/,
  ],
  ["medicines", /\b(medic|meds|pill)/],
  ["fridge", /\b(fridge|refrigerator|freezer)/],
  ["cooker", /\b(cook|stove|hob|oven|microwave|burner)/],
  ["kettle", /\b(toaster|kettle|coffee)/],
  ["wardrobe", /\b(wardrobe|closet|dresser)/],
  ["cupboard", /\b(cupboard|cabinet|drawer|pantry)/],
  ["front-door", /\b(front|main|back|rear|entrance|entry|outside|exit|patio) ?door/],
  ["doorway", /\b(beam|doorway)/],
  ["shower", /\b(shower|bath ?tub|bath\b(?! room| motion))/],
  ["basin", /\b(wash)?basin/],
  ["tap", /\b(sink|tap|faucet)/],
  ["toilet", /\bflush/],
  ["bed", /\b(bed|mattress)\b(?! room)/],
  ["seat", /\b(sofa|couch|seat|(arm)?chair|recliner|settee)/],
];

const plain = (text: string) => wordsOf(text.normalize("NFKC")).join(" ").toLowerCase();

const firstIn = <Value>(table: [Value, RegExp][], text: string) =>
  table.find(([, words]) => words.test(text))?.[0];

/** Whether any of these words says which room a sensor is in, or what it watches. */
export function namesRoomOrThing(words: string): boolean {
  const text = plain(words);
  return !!(firstIn(ROOMS, text) ?? firstIn(THINGS, text)) || MOVEMENT.test(text) || DOOR.test(text);
}

type Described = { name: string; kindText: string; roomText: string; opens: boolean; isMeter: boolean };

/** Either is undefined where the name says too little, as "M007" does. */
export function fromName({ name, kindText, roomText, opens, isMeter }: Described): {
  kind?: Watched;
  room?: HomeRoom;
} {
  const text = plain(`${name} ${kindText}`);
  const room = firstIn(ROOMS, plain(roomText)) ?? firstIn(ROOMS, text);
  const thing = firstIn(THINGS, text);
  // A fridge draws power whether or not anyone is there.
  if (isMeter && thing !== "cooker" && thing !== "kettle") return { kind: "nothing" };
  const isInBathroom = room === "bathroom" || room === "second-bathroom";
  if (thing === "tap" && isInBathroom) return { kind: "basin", room };
  // A bathroom cabinet is opened for washing, and one anywhere else holds no food.
  if (thing === "cupboard" && room && room !== "kitchen")
    return { kind: isInBathroom ? "basin" : "movement", room };
  if (thing) return { kind: thing, room };
  if (MOVEMENT.test(text)) return { kind: DOOR.test(text) ? "doorway" : "movement", room };
  if (DOOR.test(text) || (opens && room))
    return room === "hall" ? { kind: "front-door", room } : room ? { kind: "room-door", room } : {};
  if (/\btoilet\b/.test(text)) return { kind: "toilet", room };
  return room ? { kind: "movement", room } : {};
}
