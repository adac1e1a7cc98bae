import type { Log } from "../../log/log";
import type { Model } from "../../model/model";
import { type Certainty, certaintyOf } from "./certainty";
import { type HeldOutTest, heldOutTest } from "./held-out";

import { type TrustReport, trustReport } from "./trust";

/** All that is known of a model's fit. The page asks for the slower two parts only when they are opened. */
export function fitReport(model: Model, log: Log): TrustReport & HeldOutTest & Certainty {
  return { ...trustReport(model, log), ...heldOutTest(model, log), ...certaintyOf(model) };
}
