// What a task's name suggests that she wears and carries, and how the patient lies.
import { GARMENTS, type Kit } from "../kit";
import type { Place } from "./places";
import type { Pose } from "./poses";
import { ENTERING, LEAVING, phrases, WAYS_OFF } from "./vocabulary";

const OFF = phrases(`off, ${WAYS_OFF}`);
const SETS: [RegExp, (typeof GARMENTS)[number][]][] = [
  [phrases("sterile (?:clothes|clothing|attire), barrier precautions"), ["gown", "gloves", "mask"]],
  [phrases("ppe"), ["apron", "gloves", "mask"]],
  [phrases("visors?, respirators?, ffp ?[23], n ?95"), ["mask"]],
  ...GARMENTS.map((garment): (typeof SETS)[number] => [phrases(`${garment}?s?`), [garment]]),
];

const PUTS_DOWN = phrases(`drop~, (?:put|set|lay)~ .*(?:down|away|aside), releas~, ${WAYS_OFF}`);
const HELD: [RegExp, Kit][] = [
  [phrases("trays?(?! table)"), { left: "tray" }],
  [phrases("(?:tablet|handheld) (?:computer|pc), i ?pad"), { left: "tablet" }],
  [phrases("probe, transducer"), { left: "probe" }],
  [phrases("syringes?, needles?, draw~ up"), { right: "syringe" }],
  [phrases("stethoscope"), { right: "stethoscope" }],
  [
    phrases("cuff, blood pressure, bp, vitals?, obs(?! (?:trolley|cart|machine)), tak~ .*observations"),
    { right: "cuff" },
  ],
];

const OF_POSES: Partial<Record<Pose, Kit>> = {
  inject: { right: "syringe" },
  puncture: { right: "syringe" },
  listen: { right: "stethoscope" },
  probe: { left: "probe", flat: true },
  thread: { flat: true },
};

const FLAT = phrases(
  "supine, trendelenburg, (?:lay|lie|lying)~ .*(?:flat|down), lower~ .*(?:head|backrest|bed ?head), ^position~ (?:the )?patient",
);
const PROPPED = phrases("(?:sit|prop)~ .*up, upright, rais~ .*(?:head|backrest)");

function worn(text: string): Kit {
  const garments = SETS.flatMap(([words, each]) => (words.test(text) ? each : []));
  return Object.fromEntries(garments.map((garment) => [garment, !OFF.test(text)]));
}

function held(text: string): Kit {
  const named: Kit = Object.assign({}, ...HELD.flatMap(([words, kit]) => (words.test(text) ? kit : [])));
  return PUTS_DOWN.test(text)
    ? Object.fromEntries(Object.keys(named).map((hand) => [hand, "nothing"]))
    : named;
}

function patient(text: string, pose: Pose): Kit {
  if (pose === "drape")
    return OFF.test(text) || /\bundrap/.test(text) ? { draped: false } : { flat: true, draped: true };
  return PROPPED.test(text) ? { flat: false } : FLAT.test(text) ? { flat: true } : {};
}

/** `text` is the name's words in lower case, for which that place and pose have been guessed. */
export function guessKit(text: string, place: Place, pose: Pose): Kit | undefined {
  const kit = {
    ...OF_POSES[pose],
    ...(pose === "dress" ? worn(text) : held(text)),
    ...(place === "bedside" && patient(text, pose)),
    ...(place === "room" && ENTERING.test(text) && { inside: true }),
    ...(place === "corridor" && LEAVING.test(text) && { inside: false }),
  };
  return Object.keys(kit).length > 0 ? kit : undefined;
}
