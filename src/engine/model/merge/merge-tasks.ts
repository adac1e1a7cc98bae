import { dequal } from "dequal";
import { listed } from "../../text";
import { freeName } from "../edit/editing";
import { minedNameOf, type Task } from "../task";
import { copyFields, editedFields } from "./merge-fields";

const WORDS: Record<string, string> = { staging: "place and pose", durationIncludesTravel: "duration" };

export function taskEdits(mined: Task, edited: Task): string[] {
  return [...new Set(editedFields(mined, edited, ["standsFor"]).map((key) => WORDS[key] ?? key))];
}

/** `pairs` holds each of the user's tasks as it was mined, if it was, and as it is. Returns the conflicts. */
export function mergeTasks(pairs: [Task | undefined, Task][], fresh: Task[]): string[] {
  const conflicts: string[] = [];
  const claims = new Map<string, Task>();
  const named = new Set<Task>();
  for (const [mined, task] of pairs) {
    const next = fresh.find(({ id }) => id === task.id);
    if (!next && !mined) {
      fresh.push(task);
      named.add(task);
    }
    if (!next) continue;
    const keys = editedFields(mined ?? next, task, ["standsFor"]);
    // Merges of mined tasks have been made again already. Those of added ones are known only from here.
    const added = task.standsFor?.filter((id) => minedNameOf(id) === undefined) ?? [];
    if (added.length > 0) next.standsFor = [...new Set([...(next.standsFor ?? []), ...added])];
    const rivalFor = (key: keyof Task) => claims.get(`${key} ${task.id}`);
    const lost = keys.filter((key) => rivalFor(key) && !dequal(rivalFor(key)?.[key], task[key]));
    if (lost.length > 0) {
      const what = listed([...new Set(lost.map((key) => WORDS[key] ?? key))]);
      const rival = rivalFor(lost[0])?.name;
      conflicts.push(
        `“${rival}” and “${task.name}” become one task, which keeps the ${what} that you gave “${rival}”.`,
      );
    }
    const kept = keys.filter((key) => !lost.includes(key));
    for (const key of kept) claims.set(`${key} ${task.id}`, task);
    copyFields(task, next, kept);
    if (kept.includes("name")) named.add(next);
  }
  for (const task of named) {
    const others = fresh.filter((other) => other !== task);
    const name = freeName(task.name, others);
    if (name !== task.name)
      conflicts.push(`The data now has a task called “${task.name}”, so yours becomes “${name}”.`);
    task.name = name;
  }
  return conflicts;
}
