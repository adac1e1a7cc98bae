import { expect, test } from "vitest";
import { edited, times } from "../../testing/edits";
import { mined } from "../../testing/logs";
import { transitionsCsv } from "../project/exports/transitions";
import { deleteNodes } from "./edit/nodes";
import { removeTransitions, setShare } from "./edit/transitions";
import { procedureAsRun } from "./play/as-run";
import { transitionsOf } from "./play/transitions";
import { exitsText } from "./sentences";

const model = mined([...times(6, "in give out"), ...times(3, "in ask out"), "in out"]);

const rowsFromIn = (each) =>
  transitionsCsv(each)
    .split("\n")
    .map((row) => row.split(","))
    .filter((cells) => cells[1] === "in")
    .map(
      ([, , to, , share, origin, count, outOf]) =>
        `${to} ${Number(share).toFixed(2)} ${origin} ${count}/${outOf}`,
    );

test.each([
  ["no edit", [], ["give 0.60 observed 6/10", "ask 0.30 observed 3/10", "out 0.10 observed 1/10"]],
  [
    "a typed share",
    [setShare({ node: "task:in" }, "task:give", 0.2)],
    ["give 0.20 edited 6/10", "ask 0.60 modelled 3/10", "out 0.20 modelled 1/10"],
  ],
  [
    "a removed arrow",
    [removeTransitions([{ from: "task:in", to: "task:give" }])],
    ["ask 0.75 modelled 3/10", "out 0.25 modelled 1/10"],
  ],
  ["a deleted step", [deleteNodes(["task:ask"])], ["give 0.60 observed 6/10", "out 0.40 modelled 1/10"]],
])(
  "after %s, a share is called observed only if it is the data's, and keeps the data's counts",
  (_, edits, rows) => {
    expect(rowsFromIn(edited(model, ...edits))).toEqual(rows);
  },
);

test("a move that only a deletion made was never seen, in a sentence or on its arrow", () => {
  const cut = edited(mined(times(10, "in give out")), deleteNodes(["task:give"]));
  expect(exitsText(cut, procedureAsRun(cut, cut.procedures[0]), { node: "task:in" })).toBe(
    "out (100%; seen in 0 of 10)",
  );
  expect(transitionsOf(cut).find(({ from }) => from === "task:in")).toMatchObject({ count: 0, outOf: 10 });
});
