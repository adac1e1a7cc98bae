// Writes the given names and surnames by which a column of people is recognised: npx tsx scripts/list-person-names.ts
// They are those of every language in Faker (MIT), less any that is also a word, a colour, a month or a direction.
import { writeFileSync } from "node:fs";
import { allLocales } from "@faker-js/faker";
import { plainWords, UNSPACED } from "../src/engine/log/names/plain-words";

function wordsIn(entry: unknown): string[] {
  if (typeof entry === "string") return plainWords(entry);
  return Object.values(entry ?? {}).flatMap(wordsIn);
}

const locales = Object.values(allLocales);
const { en, de, fr, es, it, nl, pt_BR } = allLocales;
const ordinary = new Set(
  wordsIn(
    [en, de, fr, es, it, nl, pt_BR].map((each) => [
      each.word,
      each.color?.human,
      each.date,
      each.location?.direction,
    ]),
  ),
);
const names = [
  ...wordsIn(locales.map(({ person }) => person?.first_name)).filter(
    (name) => name.length > (UNSPACED.test(name) ? 1 : 2),
  ),
  ...wordsIn(locales.map(({ person }) => person?.last_name)).filter(
    (name) => name.length > 2 || UNSPACED.test(name),
  ),
];
const kept = [...new Set(names)].filter((name) => !ordinary.has(name)).sort();
writeFileSync("src/engine/log/names/person-names.json", `${JSON.stringify(kept.join(" "))}\n`);
