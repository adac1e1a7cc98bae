import type { Random } from "../stats/random";
import { type Frame, type Frames, LOCATION, type Value } from "./frames";

const DEEPEST_DESCRIPTOR = 32;

/** Whoever is speaking. */
export const SELF = { self: true } as const;

/**
 * The object whose attributes equal all of these. Where a reference stands in place of a value, the value is
 * that object's own. One of the attributes must be `class` or `location`, under which objects are indexed.
 */
type Descriptor = { where: Readonly<Record<string, Value | Exclude<Reference, string>>> };

/** The world's name for an object, the agent's private name for it, or a description. */
export type Reference = string | { private: string } | Descriptor | typeof SELF;

export type Speaker = {
  body: Frame;
  beliefs: Frames;
  /** Chooses among several matches. Without it, several matches are an error. */
  choose: Random | undefined;
};

/** The one object referred to, or the reason why there is none. */
export function resolve(reference: Reference, objects: Frames, speaker: Speaker, depth = 0): Frame | string {
  if (typeof reference === "string") return objects.named(reference) ?? `Nothing is called “${reference}”.`;
  if ("self" in reference) return speaker.body;
  if (depth >= DEEPEST_DESCRIPTOR) return `The description is nested more than ${DEEPEST_DESCRIPTOR} deep.`;
  if ("private" in reference) {
    // As in Gensim, a private name becomes a description of what is believed, so stale beliefs miss.
    const believed = speaker.beliefs.named(reference.private);
    if (!believed) return `The agent knows nothing as “${reference.private}”.`;
    return match(believed.attributes("all").set("class", believed.className), objects, speaker);
  }
  const wanted = new Map<string, Value | undefined>();
  for (const [attribute, term] of Object.entries(reference.where)) {
    if (typeof term !== "object") {
      wanted.set(attribute, term);
      continue;
    }
    const other = resolve(term, objects, speaker, depth + 1);
    if (typeof other === "string") return other;
    wanted.set(attribute, attribute === "class" ? other.className : other.get(attribute));
  }
  return match(wanted, objects, speaker);
}

function match(wanted: Map<string, Value | undefined>, objects: Frames, { choose }: Speaker): Frame | string {
  const indexes: ReadonlySet<Frame>[] = [];
  const location = wanted.get(LOCATION);
  if (wanted.has("class")) indexes.push(objects.ofClass(String(wanted.get("class"))));
  if (location !== undefined) indexes.push(objects.at(location));
  if (indexes.length === 0) return "A description must give a class or a location.";
  const clauses = [...wanted];
  const matches = [...indexes.sort((a, b) => a.size - b.size)[0]].filter((object) =>
    clauses.every(([attribute, value]) =>
      attribute === "class"
        ? object.lineage.includes(String(value))
        : value !== undefined && object.get(attribute) === value,
    ),
  );
  if (matches.length === 0) return "Nothing fits the description.";
  if (matches.length === 1) return matches[0];
  return choose
    ? matches[Math.floor(choose() * matches.length)]
    : `${matches.length} objects fit the description.`;
}
