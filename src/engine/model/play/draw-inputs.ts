import { memoised } from "../../maps";
import { draw } from "../../stats/distribution";
import { drawIndex, type Random } from "../../stats/random";
import { drawnSourceOf, type InputId, type InputTable, type Value } from "../input";
import type { Model } from "../model";

export type InputValues = Map<InputId, Value>;

const rowCounts = memoised((table: InputTable) => table.rows.map((row) => row.count));

/** The inputs of one observation. Those that were not recorded in the drawn row stay missing. */
export function drawInputs(model: Model, random: Random): InputValues {
  const values: InputValues = new Map();
  for (const table of model.inputTables) {
    table.rows[drawIndex(rowCounts(table), random)]?.values.forEach((value, column) => {
      if (value !== null) values.set(table.inputs[column], value);
    });
  }
  for (const input of model.inputs) {
    const { id } = input;
    const source = drawnSourceOf(input);
    // Every input uses one number whatever its source, so changing a source leaves the other draws as they were.
    const chance = random();
    const same = () => chance;
    if (source.kind === "fixed") values.set(id, source.value);
    if (source.kind === "distribution") {
      const amount = draw(source.distribution, same);
      values.set(id, source.whole ? Math.round(amount) : amount);
    }
    if (source.kind === "chances") {
      const weights = source.chances.map((each) => each.weight);
      const drawn = source.chances[drawIndex(weights, same)];
      if (drawn) values.set(id, drawn.value);
      else values.delete(id);
    }
  }
  return values;
}
