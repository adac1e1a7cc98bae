import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { nameAs, occupationsOf } from "../../../../engine/simulation/trace/who-plays";
import { Pin } from "../../stage/pin";
import type { Playhead } from "../../timeline/playhead";

type Props = {
  resolved: ResolvedScenario;
  trace: Trace;
  playhead: Playhead;
  member: number;
  namesFollowed: boolean;
  /** Left out, nobody else can be followed, and only she is named. */
  onFollow?: (id: string) => void;
};

function NameTag({
  resolved,
  trace,
  playhead,
  member,
  namesFollowed,
  onFollow,
  index,
}: Props & { index: number }): ReactNode {
  const { cast } = resolved.scenario;
  const { id, role } = cast[index];
  const occupationAt = useMemo(() => occupationsOf(resolved, trace, index), [resolved, trace, index]);
  const name = useStore(playhead, ({ atMs }) => nameAs(cast[index].name, occupationAt(atMs)));
  if (cast.length === 1 ? role !== "nurse" : index === member && !namesFollowed) return null;
  if (!onFollow && index !== member) return null;
  return (
    <Pin anchor={id} kind="tag">
      {cast.length === 1 || !onFollow ? (
        <bdi className="simulate-tag" data-testid="who" data-filmed>
          {name}
        </bdi>
      ) : (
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
      )}
    </Pin>
  );
}

/** Staff have their names over them. With several on stage, a click on a name or on its bearer follows her. */
export function NameTags(props: Props): ReactNode {
  return props.resolved.scenario.cast.map(({ id }, index) => <NameTag key={id} {...props} index={index} />);
}
