// The columns that the user chose for a file are offered for the next with its header, for as long as a project has them.
import { z } from "zod";
import { headerNamed, withFileInId } from "../../../../engine/log/files/telling-apart";
import { type Mapping, mappingSchema } from "../../../../engine/log/spec";
import { localKeys, readLocalJson, writeLocal } from "../../../controls/local-storage";
import { useProjectStore } from "../../../state/project/store";
import { localKeyOf } from "../../../state/storage/local-storage";

const WHAT = "readings";
/** Format 4 and earlier kept a mapping under its columns' names, in no project. */
const EARLIER = "understudy.mapping ";

const keptSchema = z.object({ at: z.number(), mappings: z.array(z.tuple([z.number(), mappingSchema])) });

// What is kept follows the project, so an undo takes a choice back, and deleting the project deletes it.
useProjectStore.subscribe(({ id, project }, before) => {
  const files = project?.logs.at(0)?.files;
  if (!id || files === before.project?.logs.at(0)?.files) return;
  const mappings = (files ?? []).flatMap(({ chosenFor, mapping }) =>
    // The order of day and month, and the year, are each file's own to settle.
    chosenFor === undefined
      ? []
      : [[chosenFor, { ...withFileInId(mapping, false), dateOrder: undefined, year: undefined }]],
  );
  writeLocal(
    localKeyOf(id, WHAT),
    mappings.length > 0 ? JSON.stringify({ at: Date.now(), mappings }) : undefined,
  );
  for (const [key, header] of earlierKeys()) if (mappings.some(([own]) => own === header)) writeLocal(key);
});

function earlierKeys(): [key: string, header: number][] {
  return localKeys()
    .filter((key) => key.startsWith(EARLIER))
    .map((key) => [key, headerNamed(JSON.parse(key.slice(EARLIER.length)))]);
}

/** By header. The latest choice wins. */
export function rememberedMappings(): Map<number, Mapping> {
  const earlier = earlierKeys().flatMap(([key, header]): [number, Mapping][] => {
    const { data } = mappingSchema.safeParse(readLocalJson(key));
    return data ? [[header, data]] : [];
  });
  const kept = localKeys()
    .filter((key) => key.endsWith(` ${WHAT}`))
    .flatMap((key) => keptSchema.safeParse(readLocalJson(key)).data ?? [])
    .sort((a, b) => a.at - b.at);
  return new Map([...earlier, ...kept.flatMap(({ mappings }) => mappings)]);
}
