// All that the offline player shows. It is packed as base64, so nothing that a user typed is ever part of the page's markup.

import { parse, stringify } from "devalue";
import type { Bookmark } from "../../../engine/project/document/bookmarks";
import type { Carried } from "../../../engine/project/people/carried";
import type { Anchor } from "../../../engine/simulation/scenario/anchor";
import type { ShownChapter } from "../../../engine/story/told";
import type { RunResult } from "../../../workers/simulation";
import { dataUrlOf } from "../../controls/download";
import type { LaidOut } from "../graph/use-picture";

export type PlayerData = {
  name: string;
  synthetic?: boolean;
  run: RunResult;
  /** It follows changes that were made while presenting, and not kept. */
  isTrial: boolean;
  /** Where the run opens. */
  moment: Anchor;
  story: ShownChapter[];
  /** The chapter that the player opens on. Left out, it opens on the run. */
  opensOn?: number;
  bookmarks: Bookmark[];
  /** By the ids of the model and the procedure, as a JSON pair. */
  graphs: Map<string, LaidOut>;
  /** The tasks among which colours are dealt. */
  colours: readonly string[];
  carried: Carried;
};

/** The content of the element in `player.html` that takes the data. */
export const PLACEHOLDER = "NO DATA";

export async function packed(data: PlayerData): Promise<string> {
  const zipped = new Blob([stringify(data)]).stream().pipeThrough(new CompressionStream("gzip"));
  return dataUrlOf(await new Response(zipped).blob());
}

export async function unpacked(dataUrl: string): Promise<PlayerData> {
  const zipped = await (await fetch(dataUrl)).blob();
  return parse(await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).text());
}
