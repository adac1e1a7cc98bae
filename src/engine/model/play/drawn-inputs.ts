import { isKitFact, kitChanges } from "../../kit";
import { memoised } from "../../maps";
import type { Random } from "../../stats/random";
import { changedBy, type ObjectAttribute } from "../effect";
import { changesEveryTime, type InputId } from "../input";
import type { Model } from "../model";
import type { Task } from "../task";
import { drawInputs, type InputValues } from "./draw-inputs";

export const kitInputsOf = memoised(({ inputs }: Model) =>
  inputs.flatMap(({ id, source }) =>
    source.kind === "perceived" && isKitFact(source) ? { id, source } : [],
  ),
);

/**
 * One observation's inputs as they stand with no world and nobody to ask. A loop that only the world or the
 * presenter can end would otherwise never end.
 */
export class DrawnInputs {
  readonly first: InputValues;
  readonly current: InputValues;
  readonly #redraws: boolean;
  /** The inputs that read what she wears or holds. */
  readonly #ofKit: { id: InputId; source: ObjectAttribute }[];

  constructor(
    private readonly model: Model,
    private readonly random: Random,
  ) {
    this.first = drawInputs(model, random);
    this.current = model.inputs.some(({ source }) => "fallback" in source) ? new Map(this.first) : this.first;
    this.#redraws = model.inputs.some(changesEveryTime);
    this.#ofKit = kitInputsOf(model);
    for (const { id } of this.#ofKit) this.current.set(id, false);
  }

  afterDecision(): void {
    if (!this.#redraws) return;
    const fresh = drawInputs(this.model, this.random);
    for (const { id } of this.model.inputs.filter(changesEveryTime)) {
      const value = fresh.get(id);
      if (value === undefined) this.current.delete(id);
      else this.current.set(id, value);
    }
  }

  /** A perceived input follows the task's effects on its attribute. Without a world, delays and conditional effects are ignored. */
  afterTask({ effects, staging }: Task): void {
    for (const { id, source } of this.#ofKit)
      for (const { of, attribute, value } of kitChanges(staging))
        if (of === source.of && attribute === source.attribute) this.current.set(id, value);
    if (!effects) return;
    for (const effect of effects.filter((each) => !each.while)) {
      for (const { id, source } of this.model.inputs) {
        if (source.kind !== "perceived" || source.everyTime) continue;
        if (source.of !== effect.of || source.attribute !== effect.attribute) continue;
        const changed = changedBy(effect.how, this.current.get(id), effect.value);
        if (changed !== undefined && this.random() < (effect.chance ?? 1)) this.current.set(id, changed);
      }
    }
  }
}
