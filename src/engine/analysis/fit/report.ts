import type { Log } from "../../log/log";
import type { Model } from "../../model/model";
import { type HeldOutTest, heldOutTest } from "./held-out";
import type { Effort } from "./sequences";
import { type TrustReport, trustReport } from "./trust";

/** All that is known of a model's fit. The page asks for the two parts one at a time, because the second is slow. */
export function fitReport(model: Model, log: Log, effort?: Effort): TrustReport & HeldOutTest {
  return { ...trustReport(model, log), ...heldOutTest(model, log, effort) };
}
