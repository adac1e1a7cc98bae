import type { ReactNode } from "react";
import type { CastMember } from "../../../../engine/simulation/scenario/scenario";
import { Pin } from "../../stage/pin";

type Props = { cast: CastMember[]; member: number; namesFollowed: boolean; onFollow: (id: string) => void };

/** With several on stage, each has her name over her, and a click on it or on her follows her. */
export function NameTags({ cast, member, namesFollowed, onFollow }: Props): ReactNode {
  if (cast.length < 2) return null;
  return cast.map(
    ({ id, name }, index) =>
      (index !== member || namesFollowed) && (
        <Pin key={id} anchor={id} kind="tag">
          <button
            type="button"
            className="simulate-tag"
            aria-label={`Follow ${name}`}
            aria-current={index === member}
            onClick={() => onFollow(id)}
            data-filmed
          >
            {name}
          </button>
        </Pin>
      ),
  );
}
