import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accountOf, aligned } from "./alignment";
import { bound, handsOf, talliesOf } from "./bound";
import { checklistText, readChecklist, withNameCorrected } from "./checklist";
import { fiveMoments, guessHandRoles, uncleanTouches } from "./hands";
import { distinctOpportunities } from "./standard";
import { nearestName } from "./task-names";
import { shownNames, vocabularyOfLog } from "./vocabulary";

const LETTERS = [..."abcdhptx"];
const vocabulary = vocabularyOfLog(LETTERS);
const sequenceOf = (text) => [...text].map((letter) => LETTERS.indexOf(letter));
const standard = (kind, more = {}) => ({ id: kind, name: "", kind, tasks: ["h"], of: ["p"], ...more });

test.each([
  ["done", { h: [1, 1], x: [0, 1] }],
  ["never", { xh: [0, 1], x: [1, 1] }],
  ["at-most-once", { x: [1, 1], hx: [1, 1], hxh: [0, 1] }],
  ["before", { hx: [0, 0], hxpp: [1, 1], php: [0, 1] }],
  ["after", { hx: [0, 0], pxh: [1, 1], php: [0, 1] }],
  ["before-each", { hpp: [1, 1], hpxp: [1, 2], phphp: [2, 3] }],
  ["after-each", { pph: [1, 1], pxph: [1, 2], phphp: [2, 3] }],
  ["never-after", { h: [0, 0], hp: [1, 1], pxh: [0, 1] }],
])("“%s” is kept so often, of the times that it applies", (kind, cases) => {
  const protocol = bound({ standards: [standard(kind)] }, vocabulary);
  for (const [text, tally] of Object.entries(cases))
    expect(talliesOf(protocol, sequenceOf(text)).get(`standard:${kind}`), text).toEqual(tally);
});

test("what is done in between can undo it", () => {
  const protocol = bound({ standards: [standard("before", { undoneBy: ["t"] })] }, vocabulary);
  const kept = ["htp", "thxp", "hthp"].map(
    (text) => talliesOf(protocol, sequenceOf(text)).get("standard:before")[0],
  );
  expect(kept).toEqual([0, 1, 1]);
});

test("moments that coincide are one opportunity", () => {
  const standards = [standard("after"), standard("after", { id: "2", of: ["t"] }), standard("before")];
  const checks = bound({ standards }, vocabulary).standards;
  const kept = (text) => distinctOpportunities(checks, sequenceOf(text)).map(({ isKept }) => isKept);
  expect([kept("ptxh"), kept("hpht"), kept("t")]).toEqual([[false, true], [true, false], [false]]);
});

test("a standard follows its tasks through a merge, and out of it again", () => {
  const merged = vocabularyOfLog(["clean", "p"], [{ tasks: ["h", "x"], to: "clean" }]);
  const protocol = bound({ standards: [standard("before")] }, merged);
  expect(talliesOf(protocol, [0, 1]).get("standard:before")).toEqual([1, 1]);
  expect([shownNames(["h"], merged), shownNames(["h"], vocabulary)]).toEqual([["clean"], ["h"]]);
});

describe("hands", () => {
  test.each([
    ["AlcOutside", "rub"],
    ["Hand washing", "soap"],
    ["PaperTowel", "nothing"],
    ["take off gloves", "glovesOff"],
    ["greet patient", "nothing"],
    ["perform assessment", "patient"],
    ["Dress wound", "patient aseptic fluid"],
    ["IV", "aseptic"],
    ["IVStand", "surroundings"],
    ["review patient computer record", "other"],
  ])("“%s” is guessed to be %s", (name, roles) => expect(guessHandRoles(name).join(" ")).toBe(roles));

  const hands = { rub: ["h"], patient: ["p"], aseptic: ["a"], other: ["t"], glovesOn: ["c"], nothing: ["x"] };

  test("are unclean on arriving and after anything else, and gloves do not clean them", () => {
    const flags = bound({ standards: [], hands }, vocabulary).hands;
    const touches = ["p", "hxpp", "hptp", "hctp", "cp", "tha"].map((text) =>
      uncleanTouches(flags, sequenceOf(text)),
    );
    expect(touches).toEqual([[0], [], [3], [3], [1], []]);
  });

  test("that were cleaned on entering are not clean for an aseptic task after touching the patient", () => {
    const standards = fiveMoments(handsOf({ standards: [], hands }, vocabulary));
    const aseptic = (text) =>
      talliesOf(bound({ standards }, vocabulary), sequenceOf(text)).get("standard:moment-2");
    expect([aseptic("hpa"), aseptic("phta")]).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });
});

describe("a pasted procedure", () => {
  const known = [
    "Wash hands",
    "Check ID",
    "Ask name",
    "Puncture",
    "Blood return",
    "In/out chart",
    "Long check",
    "Short check",
  ];
  const steps = [
    { tasks: ["Wash hands"] },
    { tasks: ["Check ID", "Ask name"] },
    { tasks: ["Puncture"] },
    { tasks: ["Blood return"], backTo: 2 },
    { tasks: ["In/out chart"], isOptional: true },
  ];

  test.each([
    "Wash hands\nCheck ID or Ask name\nPuncture\nBlood return (on failure back to Puncture)\nIn/out chart (optional)",
    "1. wash hands\r\n2) Check ID / ask name\r\n\r\n3.\tPuncture\r\n4. Blood return -> 3\r\n5. In/out chart, if needed",
    "• Wash hands\n• One of: Check ID, Ask name\n• Puncture\n• Blood return, if none go back to step 3\n• In/out chart - optional",
    "Wash hands, Check ID or Ask name, Puncture, Blood return (if it fails, return to Puncture), In/out chart (optional).",
    checklistText(steps),
  ])("is read however it is written (%#)", (text) => expect(readChecklist(text, known)).toEqual(steps));

  test("keeps a step that nobody did, and finds tasks by a word that they share", () => {
    expect(readChecklist("Time out\none of the checks", known.slice(2))).toEqual([
      { tasks: ["Time out"] },
      { tasks: ["Long check", "Short check"] },
    ]);
  });

  const ward = [
    "Enter room",
    "Greet patient",
    "Put on gloves",
    "Rub",
    "Soap",
    "Bed to chair",
    "E. coli swab",
    "Wash then dry",
    "Wipe x2",
    "Check pump",
    "Pump check",
  ];
  const told = (text) =>
    readChecklist(text, ward)
      .map(
        ({ tasks, backTo, isOptional }) =>
          `${tasks.join("|")}${backTo === undefined ? "" : `<${backTo}`}${isOptional ? "?" : ""}`,
      )
      .join("; ");

  test.each([
    ["Enter the room\nGreet the patient.\nPut gloves on", "Enter room; Greet patient; Put on gloves"],
    ["Check the pump\nChair to bed", "Check the pump; Chair to bed"],
    ["a. Rub\n(b) Soap\niv. Rub\nC) Soap\n1.2 Rub\n☐ Soap", "Rub; Soap; Rub; Soap; Rub; Soap"],
    ["e. coli swab\nb. Wash then dry (optional)\nWipe x2", "E. coli swab; Wash then dry?; Wipe x2"],
    ["On arrival:\nEnter room\n2. At the bed:\nRub", "Enter room; Rub"],
    ["Steps:\nEnter room, then either rub, or soap, Rub, if needed", "Enter room; Rub|Soap; Rub?"],
    ["Either Rub or Soap\nGreet patient (repeat as necessary)", "Rub|Soap; Greet patient<1"],
    ["Rub, repeat if needed\nSoap (optional) (repeat)", "Rub<0; Soap<1?"],
    ["Rub x2\nSoap twice\nRub (3 times)", "Rub; Rub; Soap; Soap; Rub; Rub; Rub"],
    ["Enter the room, then greet the patient\nRub and then soap", "Enter room; Greet patient; Rub; Soap"],
    ["Enter room -> Rub → Soap", "Enter room; Rub; Soap"],
    ["Rub -> Soap", "Rub; Soap"],
    ["Enter room -> Rub -> Soap\nGreet patient -> Rub", "Enter room; Rub; Soap; Greet patient<1"],
    ["1. Rub x2\n2. Soap\n3. Enter room, if wet then go back to 2", "Rub; Rub; Soap; Enter room<2"],
    ["a) Rub\nb) Soap, then back to a", "Rub; Soap<0"],
  ])("reads ordinary typing, and its own: %j", (text, expected) => {
    expect(told(text)).toBe(expected);
    expect(told(checklistText(readChecklist(text, ward)))).toBe(expected);
  });

  test("has a slip put right, and nothing else changed", () => {
    expect(["Great the patient", "Time out"].map((name) => nearestName(name, ward))).toEqual([
      "Greet patient",
      undefined,
    ]);
    expect(withNameCorrected("First:\n- Soa\n- Soap (back to Soa)", "Soa", "Rub", ward)).toBe(
      "First:\n- Rub\n- Soap (back to Rub)",
    );
    expect(told(withNameCorrected("Enter\nEnter room", "Enter", "Rub", ward))).toBe("Rub; Enter room");
  });

  test("cannot go back to a later step", () => {
    expect(() => readChecklist("Wash hands (back to Puncture)\nPuncture", known)).toThrow(
      "Step 1 goes back to “Puncture”",
    );
  });

  const listOf = (text) =>
    bound({ standards: [], checklist: readChecklist(text, LETTERS) }, vocabulary).checklist;

  test.each([
    ["abcd", "done done done done", 0],
    ["abcbcd", "done retried retried done", 0],
    ["acd", "done skipped done done", 1],
    ["aabcdx", "repeated done done done", 2],
    ["dabc", "done done done out of order", 2],
  ])("tells what became of each step in %s", (text, fates, deviations) => {
    const account = accountOf(listOf("a\nb\nc (back to b)\nd"), sequenceOf(text));
    expect([account.fates.map(({ fate }) => fate).join(" "), account.skipped + account.extra]).toEqual([
      fates,
      deviations,
    ]);
  });

  test("is aligned at the least cost of any way through it", () => {
    const list = listOf("a\nb or x\nc (back to b)\nd (optional)\nh (back to a)");
    function cheapest(sequence, at, backs) {
      const { backTo } = list[at - 1] ?? {};
      return Math.min(
        at === list.length && sequence.length === 0 ? 0 : 99,
        sequence.length > 0 ? 1 + cheapest(sequence.slice(1), at, backs) : 99,
        list[at] ? Number(!list[at].isOptional) + cheapest(sequence, at + 1, backs) : 99,
        list[at]?.isTask[sequence[0]] ? cheapest(sequence.slice(1), at + 1, backs) : 99,
        backTo !== undefined && backs > 0 ? cheapest(sequence, backTo, backs - 1) : 99,
      );
    }
    const property = fc.property(fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 5 }), (sequence) => {
      const moves = aligned(list, sequence);
      expect(moves.filter(({ kind }) => kind !== "done")).toHaveLength(cheapest(sequence, 0, 2));
      expect(moves.flatMap(({ kind, step }) => (kind === "skipped" ? [] : step))).toEqual([
        ...sequence.keys(),
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
