// Streams a run's sensor events to the user's own monitor over a WebSocket, and gathers its alarms.
import {
  alarmOf,
  type Feed,
  helloMessage,
  nextStepEnd,
  readReply,
  stepMessage,
} from "../../../../engine/monitoring/feed";
import type { Alarm } from "../../../../engine/monitoring/monitor";
import { Refusal } from "../../../../engine/refusal";
import { formatCount, formatDuration } from "../../../../engine/text";
import { errorText } from "../../../jobs/failure";

/** In lockstep the clock waits for an answer to each step. Otherwise it runs by itself, at a multiple of real time. */
export type Pace = { stepMs: number } | { speed: number };

export type StreamSettings = { address: string; pace: Pace; patienceMs: number };

/** `reachedMs` is how far the other side has seen. `problem` is why that is not the end, unless the user stopped it. */
export type Streamed = { alarms: Alarm[]; reachedMs: number; problem?: string };

const TICK_MS = 100;
const MOST_ALARMS = 20_000;

export function checkedAddress(typed: string): URL {
  const text = typed.trim();
  const written = /^\w+:\/\//.test(text) ? text : `ws://${text}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !/^wss?:$/.test(url.protocol) || url.hash)
    throw new Refusal(`“${text}” is not a WebSocket address. One looks like ws://127.0.0.1:8765.`);
  return url;
}

/** Never rejects once connecting has begun: whatever goes wrong, the alarms so far are kept. */
export function stream(
  feed: Feed,
  { address, pace, patienceMs }: StreamSettings,
  signal: AbortSignal,
  onProgress: (reachedMs: number) => void,
): Promise<Streamed> {
  const url = checkedAddress(address);
  const { startMs, endMs } = feed.watching;
  const socket = new WebSocket(url);
  const alarms: Alarm[] = [];
  let [step, sentMs, reachedMs] = [0, feed.learning.startMs, feed.learning.startMs];
  /** By the page's own clock: when connecting began, and when the run's clock began to go by itself. */
  const dialledAt = performance.now();
  let startedAt: number | undefined;
  /** The steps that have not been answered, oldest first. */
  const unanswered: { step: number; untilMs: number; sentAt: number }[] = [];

  return new Promise((resolve) => {
    const listening = new AbortController();
    const timer = setInterval(tick, TICK_MS);

    function finish(problem?: string): void {
      clearInterval(timer);
      listening.abort();
      if (socket.readyState === WebSocket.OPEN && !problem) socket.send(JSON.stringify({ type: "end" }));
      socket.close();
      resolve({
        alarms: alarms.filter(({ atMs }) => atMs > startMs),
        reachedMs: Math.max(startMs, reachedMs),
        problem,
      });
    }

    function send(untilMs: number): void {
      socket.send(stepMessage(feed, ++step, sentMs, untilMs));
      unanswered.push({ step, untilMs, sentAt: performance.now() });
      sentMs = untilMs;
    }

    /** Learning is always in lockstep. */
    function carryOn(): void {
      if (reachedMs >= endMs) finish();
      else if (sentMs < startMs || "stepMs" in pace)
        send(nextStepEnd(feed, sentMs, "stepMs" in pace ? pace.stepMs : 0));
      else startedAt ??= performance.now();
    }

    function tick(): void {
      onProgress(reachedMs);
      const now = performance.now();
      const waitingSince = step === 0 ? dialledAt : (unanswered.at(0)?.sentAt ?? now);
      if (now - waitingSince > patienceMs) {
        const wanted = step === 0 ? "accept the connection" : `answer step ${unanswered[0].step} with “done”`;
        finish(`Your software did not ${wanted} within ${formatDuration(patienceMs)}.`);
      } else if (startedAt !== undefined && "speed" in pace && sentMs < endMs) {
        send(Math.min(endMs, startMs + Math.ceil((now - startedAt) * pace.speed)));
      }
    }

    function hear({ data }: MessageEvent): void {
      const reply = readReply(data, feed);
      if (reply.type === "alarm") {
        // Timed by what has been sent, so that an alarm cannot be dated before the events that it rests on.
        if (alarms.push(alarmOf(feed, reply, sentMs)) >= MOST_ALARMS)
          throw new Refusal(`Your software has raised ${formatCount(MOST_ALARMS)} alarms.`);
      } else {
        const due = unanswered.shift();
        if (reply.step !== due?.step)
          throw new Refusal(
            `Your software answered step ${reply.step} when ${due ? `step ${due.step}` : "none"} was due.`,
          );
        reachedMs = due.untilMs;
        carryOn();
      }
    }

    const options = { signal: listening.signal };
    signal.addEventListener("abort", () => finish(), options);
    socket.addEventListener(
      "open",
      () => {
        socket.send(helloMessage(feed, "stepMs" in pace ? "lockstep" : "real-time"));
        carryOn();
      },
      options,
    );
    socket.addEventListener(
      "message",
      (event) => {
        try {
          hear(event);
        } catch (error) {
          finish(errorText(error));
        }
      },
      options,
    );
    socket.addEventListener(
      "close",
      () =>
        finish(
          step === 0
            ? `Nothing answered at ${url.href}. Start your software, check the address, and connect again.`
            : `The connection was closed at step ${step}, before the run had ended.`,
        ),
      options,
    );
  });
}
