// The last layout of each procedure, so that every screen opens at once on the same picture. A packed map depends on
// the edits that led to it, so it is also kept in this browser: the user finds each task where it was yesterday.

import { create } from "zustand";
import type { Box } from "../../../../diagram/geometry";
import { readLocalJson, writeLocal } from "../../../controls/local-storage";
import type { Drawing } from "../drawing/drawing";
import type { Layout } from "../drawing/layout";
import { layOut } from "./lay-out";
import { layoutKey } from "./layers";

export type KeptLayout = { key: string; layout: Layout; freshStarts: number };

const latest = new Map<string, KeptLayout>();

let storageKey: string | undefined;

/** Counts the times that a layout was thrown away. */
export const useFreshStarts = create<number>(() => 0);

export function keepLayoutsUnder(key: string): void {
  if (key !== storageKey) latest.clear();
  storageKey = key;
}

export function layoutName({ model, procedure }: Record<"model" | "procedure", { id: string }>): string {
  return `${model.id} ${procedure.id}`;
}

/** The picture of all the tasks has a layout of its own, and so has each choice of open sections. */
function viewName({ open }: Drawing, procedure: string): string {
  return open ? `${procedure}\n${open.join()}` : procedure;
}

export function latestLayout(drawing: Drawing, procedure: string): KeptLayout | undefined {
  return latest.get(viewName(drawing, procedure));
}

function storedMap(procedure: string): Layout | undefined {
  const boxes = readLocalJson<[string, Box][]>(`${storageKey} ${procedure}`);
  return boxes ? { boxes: new Map(boxes), routes: new Map(), isPacked: true } : undefined;
}

function storeMap(procedure: string, layout?: Layout): void {
  const text = layout?.isPacked && storageKey ? JSON.stringify([...layout.boxes]) : undefined;
  writeLocal(`${storageKey} ${procedure}`, text);
}

export function forgetLayout(procedure: string): void {
  for (const name of latest.keys())
    if (name === procedure || name.startsWith(`${procedure}\n`)) latest.delete(name);
  storeMap(procedure);
  useFreshStarts.setState((count) => count + 1, true);
}

export async function layoutFor(drawing: Drawing, procedure: string): Promise<KeptLayout> {
  const [key, before, owner] = [layoutKey(drawing), latestLayout(drawing, procedure), storageKey];
  const freshStarts = useFreshStarts.getState();
  const closed = drawing.closed && (await layoutFor(drawing.closed, procedure)).layout;
  const layout =
    before?.key === key
      ? before.layout
      : await layOut(drawing, before?.layout ?? storedMap(procedure), closed);
  const done = { key, layout, freshStarts };
  if (owner === storageKey) {
    latest.set(viewName(drawing, procedure), done);
    if (!drawing.open) storeMap(procedure, layout);
  }
  return done;
}
