import { ArrowDown, ArrowUp, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { deleteChapter, moveChapter } from "../../../../engine/project/edit/edit-story";
import { DeleteButton, IconButton } from "../../../controls/button";
import { commitStory, showChapter } from "./story-state";

type Props = { rows: { id: string; title: string; needsALook: boolean }[]; chosen: string | undefined };

export function ChapterList({ rows, chosen }: Props): ReactElement {
  const move = (from: number, to: number) =>
    commitStory("move a chapter", (story) => moveChapter(story, from, to));
  function remove(at: number): void {
    commitStory("delete a chapter", (story) => deleteChapter(story, at));
    showChapter((rows[at + 1] ?? rows[at - 1])?.id);
  }
  return (
    <ol className="plain-list story-chapters" aria-label="Chapters">
      {rows.map(({ id, title, needsALook }, at) => (
        <li key={id} className="row" data-chosen={id === chosen || undefined}>
          <button
            type="button"
            className="row grow"
            aria-current={id === chosen}
            onClick={() => showChapter(id)}
          >
            <span className="soft">{at + 1}</span>
            <bdi className="truncate">{title}</bdi>
            {needsALook && <TriangleAlert size={14} role="img" aria-label="Needs a look" />}
          </button>
          {id === chosen && (
            <span className="timeline-group">
              <IconButton
                size="small"
                label="Move up"
                icon={ArrowUp}
                isDisabled={at === 0}
                onPress={() => move(at, at - 1)}
              />
              <IconButton
                size="small"
                label="Move down"
                icon={ArrowDown}
                isDisabled={at === rows.length - 1}
                onPress={() => move(at, at + 1)}
              />
              <DeleteButton label="Delete this chapter" onPress={() => remove(at)} />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
