// Attributes over time: the truth, or somebody's beliefs.
import { getOrInsert } from "../../maps";
import { type Frame, type Frames, LOCATION, type Value } from "../../world/frames";
import { type Columns, rowAt, Table } from "./table";

export type History = {
  /** By the object's id, then by attribute. `value` is an index into `values`. */
  changes: Map<string, Map<string, Columns<"atMs", "value">>>;
  values: Value[];
};

/** The value at an instant, once all of that instant's changes are made, and when it was taken. */
export function valueAt(
  { changes, values }: History,
  object: string,
  attribute: string,
  atMs: number,
): { value: Value; sinceMs: number } | undefined {
  const columns = changes.get(object)?.get(attribute);
  const row = columns ? rowAt(columns.atMs, atMs) : -1;
  return columns && row >= 0 ? { value: values[columns.value[row]], sinceMs: columns.atMs[row] } : undefined;
}

export class HistoryRecorder {
  readonly #tables = new Map<string, Map<string, Table<"atMs", "value">>>();
  readonly #indexes = new Map<Value, number>();

  constructor(
    frames: Frames,
    private readonly clock: { nowMs: number },
    private readonly count: () => void,
  ) {
    for (const object of frames.all())
      for (const [attribute, value] of object.attributes("all")) this.#record(object, attribute, value);
    frames.onChange((object, attribute, value) => this.#record(object, attribute, value));
  }

  history(): History {
    const changes = [...this.#tables].map(
      ([object, tables]) =>
        [object, new Map([...tables].map(([name, table]) => [name, table.columns()]))] as const,
    );
    return { changes: new Map(changes), values: [...this.#indexes.keys()] };
  }

  #record({ name }: Frame, attribute: string, value: Value): void {
    // Walks already say where everything is.
    if (attribute === LOCATION) return;
    const tables = getOrInsert(this.#tables, name, () => new Map());
    const table = getOrInsert(tables, attribute, () => new Table(["atMs"], ["value"], this.count));
    const index = getOrInsert(this.#indexes, value, () => this.#indexes.size);
    table.append({ atMs: this.clock.nowMs, value: index });
  }
}
