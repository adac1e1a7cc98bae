import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.UNDERSTUDY_DATA;

/** For `test.skipIf`: the real public files are not part of the project. */
export const withoutRealData = !folder;

export const realPath = (name) => join(folder, name);

export const realBytes = (name) => new Uint8Array(readFileSync(realPath(name)));
