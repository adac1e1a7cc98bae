import { nanoid } from "nanoid";
import type { Model } from "../../../engine/model/model";
import type { Version } from "../../../engine/project/versions";

export function versionOf(model: Model, name: string): Version {
  return { id: `version:${nanoid(8)}`, name, savedAt: new Date().toISOString(), model };
}
