import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { useStore } from "zustand";
import { HOUR_MS, MINUTE_MS } from "../../../engine/calendar";
import type { ResolvedScenario } from "../../../engine/simulation/scenario/resolved";
import { isPatientsCall } from "../../../engine/simulation/shift/board";
import { missesIn } from "../../../engine/simulation/trace/misses";
import type { Trace } from "../../../engine/simulation/trace/trace";
import { Bars } from "./bars";
import { Lane, Ticks, Zoom } from "./lane";
import { behaviourBars, stepBars } from "./lanes";
import { MISS_COLOUR, MissMarks, missBars } from "./miss-marks";
import type { Playhead } from "./playhead";
import { Scrubber } from "./scrubber";
import { Transport } from "./transport";

type Props = {
  resolved: ResolvedScenario;
  trace: Trace;
  member: number;
  onFollow: (id: string) => void;
  playhead: Playhead;
  /** Further controls, at the end of the row. */
  children?: ReactNode;
};

const CLOSER_ZOOMS_MS = [3 * HOUR_MS, HOUR_MS, 12 * MINUTE_MS];
/** In a stretch no longer than this, single steps can be made out. */
const STEPS_SHOWN_MS = HOUR_MS;
/** By a played routine's behaviours: the round, other care, and then each kind of call. */
const DUTY_COLOURS = ["#0072b2", "#56b4e9", "#e69f00", "#cc79a7", "#009e73", "#999933", "#7a68c8"];
const [QUEUE_COLOUR, CALL_COLOUR] = ["var(--text)", "var(--danger)"];

const dutyColour = (behaviour: number) => DUTY_COLOURS[behaviour % DUTY_COLOURS.length];

/** A lane for each nurse: her duties over the whole shift or, closer in, her steps. */
export function ShiftTimeline({
  resolved,
  trace,
  member,
  onFollow,
  playhead,
  children,
}: Props): ReactElement {
  const { scenario, models } = resolved;
  const { startMs, endMs } = trace;
  const wholeMs = "ms" in scenario.length ? scenario.length.ms : endMs - startMs;
  const zoomsMs = [wholeMs, ...CLOSER_ZOOMS_MS.filter((ms) => ms < wholeMs)];
  const [zoom, setZoom] = useState(0);
  const spanMs = zoomsMs[zoom] ?? wholeMs;
  const page = useStore(playhead, ({ atMs }) => Math.floor(Math.min(atMs - startMs, wholeMs - 1) / spanMs));
  const span = useMemo(
    () => ({ fromMs: startMs + page * spanMs, toMs: startMs + (page + 1) * spanMs }),
    [startMs, page, spanMs],
  );
  const showsSteps = spanMs <= STEPS_SHOWN_MS;

  const lanes = useMemo(() => {
    const played = { ...span, toMs: Math.min(span.toMs, endMs) };
    return trace.agents.map((agent, index) => ({
      work: showsSteps
        ? stepBars(agent, models[index], played)
        : behaviourBars(agent, models[index], played, dutyColour).map((bar) => ({
            ...bar,
            label: undefined,
          })),
      queues: Array.from(agent.queues.startMs, (fromMs, row) => ({
        fromMs,
        toMs: Math.min(endMs, agent.queues.endMs[row]),
        colour: QUEUE_COLOUR,
      })),
    }));
  }, [trace, models, span, endMs, showsSteps]);
  const misses = useMemo(
    () =>
      trace.agents
        .map((_, index) => missesIn(resolved, trace, index))
        .map((all) => ({ all, bars: missBars(all) })),
    [resolved, trace],
  );
  const calls = useMemo(
    () =>
      trace.duties
        .filter(isPatientsCall)
        .map(({ atMs, startMs: answeredMs }) => ({
          fromMs: atMs,
          toMs: Math.min(endMs, answeredMs),
          colour: CALL_COLOUR,
        }))
        .sort((a, b) => a.fromMs - b.fromMs),
    [trace, endMs],
  );
  const callsMs = useMemo(() => calls.map(({ fromMs }) => fromMs), [calls]);
  const done = new Set(trace.duties.map(({ behaviour }) => behaviour));
  const key = [
    ...(models[member].routine?.behaviours ?? []).flatMap(({ id, name }, index) =>
      done.has(index) && !showsSteps ? { id, name, colour: dutyColour(index) } : [],
    ),
    { id: "queue", name: "Waiting for equipment", colour: QUEUE_COLOUR },
    ...(misses.some(({ all }) => all.length > 0)
      ? [{ id: "miss", name: "A missed standard", colour: MISS_COLOUR }]
      : []),
  ];

  return (
    <section className="stack timeline timeline-with-lanes" aria-label="Timeline">
      <div className="row timeline-controls">
        <Transport
          trace={trace}
          agent={trace.agents[member]}
          playhead={playhead}
          misses={misses[member].all}
          alerts={{ label: "Next call light", timesMs: callsMs }}
        />
        <span className="grow" />
        <Zoom zoom={zoom} levels={zoomsMs.length} onChange={setZoom} />
        {children}
      </div>
      <div className="lanes">
        <Scrubber
          label="Time in the shift"
          playhead={playhead}
          {...span}
          runStartMs={startMs}
          runEndMs={endMs}
        >
          <Ticks {...span} />
          {scenario.cast.map(({ id, name }, index) => (
            <Lane
              key={id}
              size="person"
              name={
                <button
                  type="button"
                  className="lane-name"
                  aria-pressed={index === member}
                  onClick={() => onFollow(id)}
                >
                  {name}
                </button>
              }
            >
              <Bars bars={lanes[index].work} {...span} />
              <Bars bars={lanes[index].queues} {...span} isSolid narrowest={2} />
              {showsSteps ? (
                <MissMarks misses={misses[index].all} {...span} />
              ) : (
                <Bars bars={misses[index].bars} {...span} isSolid narrowest={3} />
              )}
            </Lane>
          ))}
          <Lane name="Call lights on" size="thin">
            <Bars bars={calls} {...span} isSolid />
          </Lane>
        </Scrubber>
      </div>
      <p className="wrap lane-key">
        {key.map(({ id, name, colour }) => (
          <span key={id} className="row">
            <span className="swatch" style={{ background: colour }} />
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
    </section>
  );
}
