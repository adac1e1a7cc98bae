import { getOrInsert } from "../../maps";
import type { Model } from "../model";
import type { Rewrite } from "../rewrite";
import type { Edit } from "./editing";
import { group, loop } from "./enclose";
import { join } from "./join";
import { keep, skip } from "./kept-points";
import { bypass, cut, decide, dropRule, merge, precede } from "./rewire";

export function editOf(rewrite: Rewrite): Edit {
  switch (rewrite.do) {
    case "bypass":
      return bypass(rewrite);
    case "cut":
      return cut(rewrite);
    case "drop-rule":
      return dropRule(rewrite);
    case "join":
      return join(rewrite);
    case "keep":
      return keep(rewrite);
    case "skip":
      return skip(rewrite);
    case "merge":
      return merge(rewrite);
    case "precede":
      return precede(rewrite);
    case "decide":
      return decide(rewrite);
    case "loop":
      return loop(rewrite);
    case "group":
      return group(rewrite);
  }
}

type Intention<Each = Rewrite> = Each extends Rewrite ? Omit<Each, "procedure"> : never;

/** Makes a rewrite and, on a mined model, keeps it for the next mining. */
export function rewriting(intention: Intention): Edit {
  return (model, procedure) => {
    const rewrite: Rewrite = { ...intention, procedure };
    const edited = editOf(rewrite)(model, procedure);
    if (edited === model || !edited.mining) return edited;
    const rewrites = [...(edited.mining.rewrites ?? []), rewrite];
    return { ...edited, mining: { ...edited.mining, rewrites } };
  };
}

/** Mined content with the user's structure, and none of their values. */
export function replayed(mining: NonNullable<Model["mining"]>, rewrites: readonly Rewrite[] = []): Model {
  return rewrites.reduce<Model>(
    (model, rewrite) =>
      model.procedures.some(({ id }) => id === rewrite.procedure)
        ? editOf(rewrite)(model, rewrite.procedure)
        : model,
    { id: "", name: "", ...mining.base, mining },
  );
}

const baselines = new WeakMap<object, Model>();

/** What the model would hold if the user had changed no value: the thing to compare with, and to reset to. */
export function baselineOf({ mining }: Model): Model | undefined {
  return mining && getOrInsert(baselines, mining, () => replayed(mining, mining.rewrites));
}
