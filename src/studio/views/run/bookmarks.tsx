import { Bookmark as BookmarkIcon } from "lucide-react";
import { type FormEvent, type ReactElement, useState } from "react";
import type { Bookmark } from "../../../engine/project/document/bookmarks";
import { momentOf, type Played } from "../../../engine/simulation/anchors";
import { Button, DeleteButton, IconButton } from "../../controls/button";
import { Flyout } from "../../controls/flyout";
import { formatClock } from "../timeline/clock";

export type BookmarkEdits = { add(name: string): void; remove(bookmark: Bookmark): void };

type Props = {
  bookmarks: Bookmark[];
  run: Played;
  onChoose: (bookmark: Bookmark) => void;
  edits?: BookmarkEdits;
};

function whereIs(bookmark: Bookmark, run: Played): string {
  return typeof bookmark.visit === "number"
    ? `${run.resolved.scenario.observationName} ${bookmark.visit + 1}`
    : formatClock(momentOf(run, bookmark).atMs, run.trace.startMs);
}

/** Without `edits`, they can only be gone to. */
export function Bookmarks({ bookmarks, run, onChoose, edits }: Props): ReactElement {
  const [name, setName] = useState("");
  function add(event: FormEvent): void {
    event.preventDefault();
    edits?.add(name.trim());
    setName("");
  }
  return (
    <Flyout label="Bookmarks" button={<IconButton label="Bookmarks" icon={BookmarkIcon} />}>
      {({ close }) => (
        <>
          {bookmarks.length === 0 ? (
            <p className="soft">Mark a moment, and come back to it while you present.</p>
          ) : (
            <ol className="plain-list">
              {bookmarks.map((bookmark, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two may be alike, and a row holds no state
                <li key={index} className="row">
                  <Button
                    variant="quiet"
                    className="grow"
                    onPress={() => {
                      onChoose(bookmark);
                      close();
                    }}
                  >
                    {index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
                    <bdi className="grow truncate">{bookmark.name}</bdi>
                    <span className="soft small">{whereIs(bookmark, run)}</span>
                  </Button>
                  {edits && (
                    <DeleteButton
                      label={`Remove “${bookmark.name}”`}
                      onPress={() => edits.remove(bookmark)}
                    />
                  )}
                </li>
              ))}
            </ol>
          )}
          {edits && (
            <form className="row" onSubmit={add}>
              <input
                className="field-input"
                aria-label="Name of this moment"
                placeholder="Name this moment"
                dir="auto"
                value={name}
                onChange={(event) => setName(event.target.value)}
              />
              <Button type="submit" variant="primary">
                Mark it
              </Button>
            </form>
          )}
        </>
      )}
    </Flyout>
  );
}
