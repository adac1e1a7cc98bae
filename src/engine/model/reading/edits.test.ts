import { expect, test } from "vitest";
import { edited, times } from "../../../testing/edits";
import { mined } from "../../../testing/logs";
import {
  changeTask,
  deleteNodes,
  insertTask,
  makeDecisionPoint,
  mergeTasks,
  renameNode,
} from "../edit/nodes";
import { removeTransitions, setShare } from "../edit/transitions";
import { editPhrases } from "./edits";

const model = mined([...times(6, "in give out"), ...times(2, "in ask out"), ...times(2, "in out")]);
const duration = { ms: { family: "fixed", value: 120_000 }, origin: "edited" };

test.each([
  [[], []],
  [
    [insertTask({ name: "rub" }, { node: "task:give" })],
    ["added the step “rub” before “give”, with an assumed mean duration of 10 s"],
  ],
  [[setShare({ node: "task:in" }, "task:ask", 0.5)], ["set “in” → “ask” to 50% (observed 20%)"]],
  [[changeTask("task:give", { duration })], ["set the mean duration of “give” to 2 min (assumed 10 s)"]],
  [[deleteNodes(["task:ask"])], ["removed “ask”"]],
  [[removeTransitions([{ from: "task:in", to: "task:out" }])], ["removed “in” → “out”"]],
  [[mergeTasks(["task:give", "task:ask"])], ["merged “ask” into “give”"]],
  [[renameNode("task:ask", "enquire")], ["renamed “ask” as “enquire”"]],
  [
    [setShare({ node: "task:in" }, "task:ask", 0.5), insertTask({ name: "rub" }, { node: "task:ask" })],
    [
      "added the step “rub” before “ask”, with an assumed mean duration of 10 s",
      "set “in” → “rub” → “ask” to 50% (observed 20%)",
    ],
  ],
  [
    [setShare({ node: "task:in" }, "task:ask", 0.5), makeDecisionPoint("task:in")],
    [
      "added the decision point “What next after in?”",
      "set “What next after in?” → “ask” to 50% (observed 20%)",
    ],
  ],
  [
    [setShare({ node: "task:in" }, "task:ask", 0.5), insertTask({ name: "rub" }, { node: "task:ask" }, 0.3)],
    [
      "added the decision point “rub first?”",
      "added the step “rub” before “ask”, with an assumed mean duration of 10 s",
      "set “in” → “rub first?” → “ask” to 50% (observed 20%)",
      "set “rub first?” → “rub” to 30%",
      "set “rub first?” → “ask” to 70%",
    ],
  ],
])("each edit is one phrase, and what follows from it is none (%#)", (edits, phrases) => {
  expect(editPhrases(edited(model, ...edits))).toEqual(phrases);
});
