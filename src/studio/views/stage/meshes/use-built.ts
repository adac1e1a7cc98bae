import { useEffect, useState } from "react";

/** A generator that yields wherever its work may be paused. */
export type Building<Result> = Generator<void, Result>;

const STINT_MS = 20;

/** Builds in short stints, so that the page can answer in between. Until it is done, the last result stands. */
export function useBuilt<Plan, Result>(
  build: (plan: Plan) => Building<Result>,
  plan: Plan,
): { plan: Plan; result: Result } | undefined {
  const [built, setBuilt] = useState<{ plan: Plan; result: Result }>();
  useEffect(() => {
    const building = build(plan);
    let timer = setTimeout(function work() {
      try {
        for (const began = performance.now(); performance.now() - began < STINT_MS; ) {
          const { done, value } = building.next();
          if (done) return setBuilt({ plan, result: value });
        }
        timer = setTimeout(work);
      } catch (error) {
        // Thrown while rendering, it reaches the screen's boundary.
        setBuilt(() => {
          throw error;
        });
      }
    });
    return () => clearTimeout(timer);
  }, [build, plan]);
  return built;
}
