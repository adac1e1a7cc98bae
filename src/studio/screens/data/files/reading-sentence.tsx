import type { ReactElement } from "react";
import type { Phrase } from "../../../../engine/log/describe-reading";

export function ReadingSentence({ phrase }: { phrase: Phrase }): ReactElement {
  return (
    <>
      {[...phrase.entries()].map(([p, part]) =>
        typeof part === "string" ? (
          part
        ) : (
          <strong key={p}>
            <bdi>{part.column}</bdi>
          </strong>
        ),
      )}
    </>
  );
}
