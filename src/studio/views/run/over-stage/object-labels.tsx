import { Volume2 } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { attributesOf } from "../../../../engine/simulation/scenario/object-kinds";
import type { ResolvedScenario } from "../../../../engine/simulation/scenario/resolved";
import type { WorldObject } from "../../../../engine/simulation/scenario/scenario";
import { valueAt } from "../../../../engine/simulation/trace/history";
import { rowAt } from "../../../../engine/simulation/trace/table";
import type { Trace } from "../../../../engine/simulation/trace/trace";
import { Pin } from "../../stage/pin";
import type { Playhead } from "../../timeline/playhead";

type Props = { resolved: ResolvedScenario; trace: Trace; playhead: Playhead };

const NOISE_SHOWN_MS = 8000;
const LABEL_HEIGHT_METRES = 1.25;

function Label({
  resolved: { scenario, site },
  trace,
  playhead,
  object,
}: Props & { object: WorldObject }): ReactElement | null {
  const { anchor, attributes, noises, times } = useMemo(() => {
    const { x, y } = site.furniture.find(({ id }) => id === object.at)?.at ?? { x: 0, y: 0 };
    const noises = trace.noises.filter((noise) => noise.object === object.id);
    return {
      anchor: object.figure ? object.id : { x, y: LABEL_HEIGHT_METRES, z: y },
      attributes: attributesOf(scenario.kinds, object.kind),
      noises,
      times: noises.map(({ atMs }) => atMs),
    };
  }, [scenario, site, trace, object]);
  const state = useStore(playhead, ({ atMs }) =>
    attributes
      .flatMap(({ name }) => (valueAt(trace.truth, object.id, name, atMs)?.value === true ? name : []))
      .join(", "),
  );
  const noise = useStore(playhead, ({ atMs }) => {
    const latest = noises[rowAt(times, atMs)];
    return latest && atMs < latest.atMs + NOISE_SHOWN_MS ? latest.name : undefined;
  });
  if (!state && !noise) return null;
  return (
    <Pin anchor={anchor}>
      <div className="simulate-object" data-filmed data-noisy={noise ? true : undefined}>
        <strong>
          {object.name}{" "}
          {noise && (
            <>
              <Volume2 size={13} aria-hidden /> {noise}
            </>
          )}
        </strong>
        {state}
      </div>
    </Pin>
  );
}

/** Over each object: those of its attributes that are yes, and any noise that it has just made. */
export function ObjectLabels(props: Props): ReactElement[] {
  return props.resolved.scenario.objects.map((object) => (
    <Label key={object.id} {...props} object={object} />
  ));
}
