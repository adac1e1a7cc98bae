// A procedure as the Model screen shows it, on a sheet for a paper or a report.
import { dequal } from "dequal";
import { asMined } from "../../../engine/model/as-mined";
import { type Model, modelNoun, suppliedSteps } from "../../../engine/model/model";
import { nodeName } from "../../../engine/model/names";
import { isAdded } from "../../../engine/model/origin";
import { hasMemory } from "../../../engine/model/play/run-counts";
import { type NodeId, nodeOf, type Procedure } from "../../../engine/model/procedure";
import { type Change, changesBetween } from "../../../engine/model/reading/compare";
import { counted, formatShare, listed, quoted } from "../../../engine/text";
import type { ChangeMark } from "../figures/change-marks";
import { type Caption, roomFor, type Sheet, sheetOf, withFont } from "../figures/sheet";
import { arrowIdOf, type Drawing, faceOf, hasWidestPath } from "./drawing/drawing";
import { keyOf } from "./drawing/key";
import { arrangementOf, positionsOf } from "./drawing/picture";
import { artOf, type ChangeMarks } from "./drawing/svg";
import { pictureForPage } from "./layout/for-page";
import { layoutFor, layoutName } from "./layout/layout-memory";
import { played } from "./use-transitions";

type Open = { model: Model; procedure: Procedure };

const MOST_NAMED = 4;

/** A task's name, where and how it is acted out, and notes on it, change nothing that was recorded. */
function isOnlyPresentation(model: Model, mined: Model, id: NodeId): boolean {
  const [was, is] = [mined, model].map(({ procedures, tasks, habits }) => {
    const node = procedures.flatMap((procedure) => nodeOf(procedure, id) ?? []).at(0);
    if (node?.kind !== "task") return undefined;
    const { duration, wait } = tasks.find((task) => task.id === node.task) ?? {};
    return [duration, wait, node.merged, habits?.list.filter((habit) => habit.node === id && habit.isOff)];
  });
  return was !== undefined && dequal(was, is);
}

async function editsTo({ model, procedure }: Open): Promise<Change[]> {
  const mined = asMined(model);
  // An unedited model need not be played twice to find that out.
  const partsOf = ({ tasks, inputs, procedures, habits }: Model) => [tasks, inputs, procedures, habits];
  if (!mined || dequal(partsOf(mined), partsOf(model))) return [];
  await played(mined);
  return changesBetween(mined, model, procedure.id).filter(
    (change) => !("node" in change && isOnlyPresentation(model, mined, change.node)),
  );
}

/** An edit that is out of sight marks the closed section that holds it. */
function marksFor(edits: Change[], drawing: Drawing): ChangeMarks {
  const ids = edits.flatMap((edit) => {
    if (edit.kind === "removed" || "behaviour" in edit) return [];
    if ("node" in edit) return faceOf(drawing, edit.node);
    const arrow = arrowIdOf(drawing, edit.transition);
    if (drawing.edges.some(({ id }) => id === arrow)) return arrow;
    return edit.transition.origin === "edited" ? faceOf(drawing, edit.transition.from) : [];
  });
  return new Map(ids.map((id): [string, ChangeMark] => [id, "edited"]));
}

function removalsNote({ model, procedure }: Open, edits: Change[]): string[] {
  const removed = edits.filter(({ kind }) => kind === "removed");
  const names = removed.flatMap((edit) => ("node" in edit ? `“${edit.text}”` : []));
  // An arrow that went with its box, or made way for a new one, is no removal of its own.
  const gaveWay = (from: NodeId) =>
    edits.some(
      (edit) =>
        edit.kind === "added" &&
        "transition" in edit &&
        edit.transition.from === from &&
        isAdded(edit.transition.to),
    );
  const arrows = removed.filter((edit) => {
    if (!("transition" in edit)) return false;
    const { from, to } = edit.transition;
    return nodeOf(procedure, from) && nodeOf(procedure, to) && !gaveWay(from);
  }).length;
  const parts = [
    ...(names.length > MOST_NAMED ? [counted(names.length, "box", "boxes")] : names),
    ...(arrows > 0 ? [counted(arrows, "arrow")] : []),
  ];
  return [
    ...(parts.length > 0 ? [`Removed by hand: ${listed(parts)}.`] : []),
    ...(model.habits?.isOff ? ["Its habits are switched off."] : []),
  ];
}

function renamingNote({ model, procedure }: Open): string[] {
  const mined = asMined(model)?.tasks ?? [];
  const renamed = model.tasks.flatMap(({ id, name }) => {
    const was = mined.find((task) => task.id === id)?.name ?? name;
    const isHere = procedure.nodes.some((node) => node.kind === "task" && node.task === id);
    return isHere && was !== name ? `“${was}” to “${name}”` : [];
  });
  if (renamed.length === 0) return [];
  return [`Renamed: ${renamed.length > MOST_NAMED ? counted(renamed.length, "task") : listed(renamed)}.`];
}

function suppliedNote({ model, procedure }: Open): string[] {
  const supplied = new Set(suppliedSteps(model).map(({ id }) => id));
  const names = procedure.nodes.flatMap((node) =>
    node.kind === "task" && supplied.has(node.task) ? nodeName(model, node) : [],
  );
  return names.length > 0 ? [`Assumed, and not recorded: ${quoted(names)}.`] : [];
}

function readingNotes({ caption, hidden, hiddenShare, edges }: Drawing, model: Model): string[] {
  return [
    ...(edges.some(({ label }) => label)
      ? [
          caption?.replace(" Dashed arrows lead back.", "") ??
            "Percentages are shares of the moves that leave a box.",
          ...(model.mining && hasMemory(model)
            ? ["They are the model’s, and can differ from the data’s."]
            : []),
        ]
      : []),
    ...(hidden.length > 0
      ? [
          `Not drawn: ${counted(hidden.length, "rarer path")}, with ${formatShare(hiddenShare)} of the moves between boxes.`,
        ]
      : []),
  ];
}

/** `compared` are the marks of a comparison. Without one, the user's edits are marked. */
export async function graphSheet(
  open: Open,
  drawing: Drawing,
  { title, notes }: Caption,
  compared?: ChangeMarks,
): Promise<Sheet> {
  const { model, procedure } = open;
  const edits = compared ? [] : await editsTo(open);
  const marks = compared ?? marksFor(edits, drawing);
  const movesOthers = compared ? compared.size > 0 : edits.some((edit) => "transition" in edit);
  const caption = {
    title,
    notes: [
      ...notes,
      ...suppliedNote(open),
      ...removalsNote(open, edits),
      ...renamingNote(open),
      ...readingNotes(drawing, model),
      ...(movesOthers ? ["Unmarked percentages follow from the changes too, so they may have shifted."] : []),
    ],
  };
  const mainWay = hasWidestPath(model, procedure) ? "The likeliest way" : `A typical ${modelNoun(model)}`;
  const key = keyOf(drawing, marks, mainWay);
  const { layout } = await layoutFor(drawing, layoutName(open));
  const positions = positionsOf(arrangementOf(procedure, drawing));
  const picture = await pictureForPage(drawing, layout, positions, roomFor(key, caption));
  const bare = picture.edges.filter(({ label, route }) => label && !route.label).length;
  if (bare > 0) caption.notes.push(`There was no room for the percentage of ${counted(bare, "arrow")}.`);
  return withFont(sheetOf(artOf(picture, key, marks), caption));
}
