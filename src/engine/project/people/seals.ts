// Format 1 held people's own values. It gets aliases as it opens, often without its files, so each alias carries a
// seal by which it finds its value again. A seal is keyed by the first file's whole hash, and a project with seals is
// exported with only half of that hash: nobody without the file can try names against them.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Aliases, isAlias } from "../../log/people/aliases";
import { signOfPeople } from "../../log/people/recognise";
import { spellingKey } from "../../log/spelling";
import { FILE_COLUMN, withoutExtension } from "../../log/table/file-names";
import { OTHER } from "../../mining/questions/inputs";
import { heldValues, modelsIn, valuesInPopulation } from "../document/column-values";
import type { Project } from "../document/project";
import { withColumnReplaced } from "./replace-column";
import { filesNamePeople, withSafeName } from "./shared-files";

const SEAL_LENGTH = 16;

export function sealOf(fileHash: string, value: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(fileHash), utf8ToBytes(spellingKey(value)))).slice(
    0,
    SEAL_LENGTH,
  );
}

/** With those that only the name of a model's population still lists. */
export function valuesByColumn(project: Project): Map<string, string[]> {
  const values = heldValues(project);
  for (const { mining } of modelsIn(project))
    for (const [column, listed] of valuesInPopulation(mining?.training.population ?? ""))
      if (!values.has(column)) values.set(column, listed);
  return values;
}

/** Judges each column by its heading and the values that the project holds of it. */
export function withSealedAliases(opened: Project): Project {
  if (opened.synthetic) return opened;
  let project = opened;
  for (const [column, held] of valuesByColumn(opened)) {
    const values = held.filter((value) => value !== OTHER);
    if (!signOfPeople(column, values)) continue;
    const aliases = new Aliases(values);
    project = withColumnReplaced(project, column, (value) => aliases.of(value));
    for (const spec of project.logs) {
      const seals = values
        .filter((value) => !isAlias(value))
        .map((value) => ({ alias: aliases.of(value), seal: sealOf(spec.files[0]?.hash ?? "", value) }));
      spec.people = [...(spec.people ?? []), { column, identifies: true, seals }];
    }
  }
  // The names of several files are a column too, and the project holds them whether or not a rule reads it.
  const logs = project.logs.map((spec) => {
    const { files, people = [] } = spec;
    const names = files.map(({ name }) => withoutExtension(name));
    const isUnmarked = files.length > 1 && !filesNamePeople(spec) && signOfPeople(FILE_COLUMN, names);
    return isUnmarked ? { ...spec, people: [...people, { column: FILE_COLUMN, identifies: true }] } : spec;
  });
  return withSafeName({ ...project, logs });
}
