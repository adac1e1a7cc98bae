/** The fields of a model that hold ids. A literal's `value` is one where a rule asks for the previous task. */
const ID_FIELDS = new Set([
  ...["id", "to", "from", "task", "opens", "closes", "input", "inputs", "value"],
  ...["node", "nodes", "into", "point", "decisionPoint", "rule"],
  ...["only", "mainTask", "interrupts", "standsFor", "aim", "other", "typical"],
]);

/** A copy of any part of a model, with ids replaced wherever they are held or referred to. */
export function withIds<Part>(part: Part, ids: ReadonlyMap<string, string>): Part {
  const swap = (value: unknown) => (typeof value === "string" ? (ids.get(value) ?? value) : value);
  return JSON.parse(JSON.stringify(part), (key, value: unknown) => {
    if (!ID_FIELDS.has(key)) return value;
    return Array.isArray(value) ? value.map(swap) : swap(value);
  });
}
