import { dequal } from "dequal";

/** The fields in which the user's copy differs from what was mined. */
export function editedFields<Item extends object>(
  mined: Item,
  edited: Item,
  without: readonly string[] = [],
): (keyof Item & string)[] {
  const keys = [...new Set([...Object.keys(mined), ...Object.keys(edited)])] as (keyof Item & string)[];
  return keys.filter((key) => !without.includes(key) && !dequal(mined[key], edited[key]));
}

export function copyFields<Item extends object>(from: Item, onto: Item, keys: readonly (keyof Item)[]): void {
  for (const key of keys) {
    if (from[key] === undefined) delete onto[key];
    else onto[key] = from[key];
  }
}

/**
 * Three-way merge of a list into `fresh`. What the user added or changed stays even if mining no longer finds it,
 * and what they removed stays removed.
 */
export function mergeItems<Item extends object>(
  mined: Item[],
  edited: Item[],
  fresh: Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const find = (items: Item[], item: Item) => items.find((each) => keyOf(each) === keyOf(item));
  const merged = fresh.filter((item) => find(edited, item) || !find(mined, item));
  for (const item of edited) {
    // Where tasks were merged, two mined items can come to share a key.
    const [old, next] = [mined.find((each) => dequal(each, item)) ?? find(mined, item), find(merged, item)];
    const keys = editedFields(old ?? next ?? item, item, ["evidence"]);
    if (next) copyFields(item, next, keys);
    else if (!old || keys.length > 0) merged.push(item);
  }
  return merged;
}
