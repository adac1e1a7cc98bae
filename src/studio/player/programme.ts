// All that the offline player shows. It is packed as base64, so nothing that a user typed is ever part of the page's markup.
import { parse, stringify } from "devalue";
import type { Bookmark } from "../../engine/project/bookmarks";
import type { Carried } from "../../engine/project/people/carried";
import type { Performance } from "../../workers/simulation";
import type { LaidOut } from "../views/graph/use-picture";

export type Programme = {
  name: string;
  synthetic?: boolean;
  performance: Performance;
  /** Who is followed at first. */
  member: number;
  bookmarks: Bookmark[];
  /** By the ids of the model and the procedure, as a JSON pair. */
  graphs: Map<string, LaidOut>;
  /** The tasks among which colours are dealt. */
  colours: readonly string[];
  carried: Carried;
};

/** The content of the element in `player.html` that takes the programme. */
export const PLACEHOLDER = "NO PROGRAMME";

export async function packed(programme: Programme): Promise<string> {
  const zipped = new Blob([stringify(programme)]).stream().pipeThrough(new CompressionStream("gzip"));
  const reader = new FileReader();
  reader.readAsDataURL(await new Response(zipped).blob());
  await new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }));
  return String(reader.result);
}

export async function unpacked(dataUrl: string): Promise<Programme> {
  const zipped = await (await fetch(dataUrl)).blob();
  return parse(await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).text());
}
