import { useEffect, useState } from "react";
import type { Home } from "../../../../engine/analysis/days/home";
import type { SampleWeek } from "../../../../engine/analysis/days/sample-week";
import type { Model } from "../../../../engine/model/model";
import { workerPort } from "../../../../workers/job";
import type { WeekApi } from "../../../../workers/week-worker";
import { useHome } from "../../../state/project/use-home";

const sampler = workerPort<WeekApi>(
  () => new Worker(new URL("../../../../workers/week-worker.ts", import.meta.url), { type: "module" }),
);

type Sampled = { model: Model; seed: number; home?: Home; week?: SampleWeek; error?: unknown };

/** The latest week that is ready. During a drag, the models that come while one is being sampled are skipped. */
export function useSampleWeek(model: Model, seed: number): Sampled | undefined {
  const home = useHome(model.id);
  const [asked, setAsked] = useState({ model, seed, home });
  const [sampled, setSampled] = useState<Sampled>();
  const isAsked = (other?: Sampled) =>
    other?.model === asked.model && other.seed === asked.seed && other.home === asked.home;
  if (isAsked(sampled) && !isAsked({ model, seed, home })) setAsked({ model, seed, home });

  useEffect(() => {
    sampler
      .run((api) => api.sampleWeek({ ...asked.model, mining: undefined }, asked.seed, asked.home))
      .then(
        (week) => setSampled({ ...asked, week }),
        (error: unknown) => setSampled({ ...asked, error }),
      );
  }, [asked]);

  return sampled;
}
