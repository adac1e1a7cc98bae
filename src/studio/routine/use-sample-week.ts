import { useEffect, useState } from "react";
import type { SampleWeek } from "../../engine/analysis/days/sample-week";
import type { Model } from "../../engine/model/model";
import { workerPort } from "../../workers/job";
import type { WeekApi } from "../../workers/week-worker";

const sampler = workerPort<WeekApi>(
  () => new Worker(new URL("../../workers/week-worker.ts", import.meta.url), { type: "module" }),
);

type Sampled = { model: Model; seed: number; week?: SampleWeek; error?: unknown };

/** The latest week that is ready. During a drag, the models that come while one is being sampled are skipped. */
export function useSampleWeek(model: Model, seed: number): Sampled | undefined {
  const [asked, setAsked] = useState({ model, seed });
  const [sampled, setSampled] = useState<Sampled>();
  const isIdle = sampled?.model === asked.model && sampled.seed === asked.seed;
  if (isIdle && (asked.model !== model || asked.seed !== seed)) setAsked({ model, seed });

  useEffect(() => {
    sampler
      .run((api) => api.sampleWeek({ ...asked.model, mining: undefined }, asked.seed))
      .then(
        (week) => setSampled({ ...asked, week }),
        (error: unknown) => setSampled({ ...asked, error }),
      );
  }, [asked]);

  return sampled;
}
