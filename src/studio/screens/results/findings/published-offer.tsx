import type { ReactNode } from "react";
import {
  PUBLISHED_SOURCE,
  publishedDuration,
  publishedTaskLike,
} from "../../../../engine/model/published-durations";
import type { Task } from "../../../../engine/model/task";
import { mean } from "../../../../engine/stats/distribution";
import { formatDuration } from "../../../../engine/text";
import { Button } from "../../../controls/button";
import { commit, useProject } from "../../../state/project/store";

function adopt(chosen: Task[]): void {
  commit("Use published durations", ({ models }) => {
    for (const task of models.flatMap(({ tasks }) => tasks)) {
      const like = publishedTaskLike(task.name);
      if (like && task.duration.origin === "assumed" && chosen.some(({ id }) => id === task.id))
        Object.assign(task, {
          duration: { ms: publishedDuration(like), origin: "edited" },
          durationIncludesTravel: false,
        });
    }
  });
}

/** For the tasks whose durations are assumed, and whose names match a published one. */
export function PublishedOffer(): ReactNode {
  const models = useProject((project) => project.models);
  const assumed = new Map(
    models
      .flatMap(({ tasks }) => tasks)
      .flatMap((task) => (task.duration.origin === "assumed" ? [[task.id, task] as const] : [])),
  );
  const offers = [...assumed.values()].flatMap((task) => {
    const like = publishedTaskLike(task.name);
    return like ? { task, like } : [];
  });
  if (offers.length === 0) return null;
  return (
    <section className="card stack" aria-label="Published durations">
      <header className="row">
        <h3 className="grow">Published durations could replace assumed ones</h3>
        <Button size="small" onPress={() => adopt(offers.map(({ task }) => task))}>
          Use them all
        </Button>
      </header>
      <table className="table">
        <thead>
          <tr>
            <th>Your task</th>
            <th className="numeric">Assumed mean</th>
            <th>Published task</th>
            <th className="numeric">Its mean</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {offers.map(({ task, like }) => (
            <tr key={task.id}>
              <th scope="row">{task.name}</th>
              <td className="numeric">{formatDuration(mean(task.duration.ms))}</td>
              <td>{like}</td>
              <td className="numeric">{formatDuration(mean(publishedDuration(like)))}</td>
              <td className="numeric">
                <Button
                  size="small"
                  variant="quiet"
                  aria-label={`Use it for “${task.name}”`}
                  onPress={() => adopt([task])}
                >
                  Use it
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="small soft">
        From one hospital's medication rounds ({PUBLISHED_SOURCE}). They are matched by name, so check that
        each is the same task.
      </p>
    </section>
  );
}
