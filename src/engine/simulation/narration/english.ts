// The little grammar that turns the name of a task or an input into a sentence.
import { ABBREVIATIONS } from "../../site/vocabulary";
import { wordsOf } from "../../text";

export const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const VERBS = setOf(`
  accept add adjust administer admit advance aim anaesthetise anaesthetize anesthetize answer apply approve arrange
  arrive ask aspirate assemble assess assist attach attack auscultate bake bandage bathe begin boil bring brush butter
  calculate call cannulate capture carry catch celebrate change chase chat check choose chop clamp clean clear climb
  close collect comb come comfort communicate complete configure confirm connect consult cook count cover crawl crouch
  crush curl cut decide decontaminate deliver die dilate discard discharge disconnect discuss disinfect dispense dispose do document doff
  don doze drape draw dress drink drive drop dry duck dust eat educate empty enter escort evaluate examine exercise exit explain
  feed fetch fill find finish fix flush fold gather get give go grab greet groom hand hang heal heat help hide hold
  identify inform inject insert inspect install instruct introduce invite iron knock label lay leave lie lift listen
  load locate lock log look lower make measure mix mobilise mobilize monitor mop move nap notify observe obtain offer
  open order pack palpate pay perform pick place play position pour prepare prescribe press prime pull puncture push put
  raise read reassure receive record register reject relax reload remove replace report reposition request rest
  retrieve return review rinse rub run sanitise sanitize say scan scrub search secure see seize select send serve set shave
  shoot shop show shower sign sit sleep slice snack sniff speak stand start stay stir stock stop store study supervise suture sweep
  switch take talk teach tell test thread throw tidy touch transfer triage turn undress unlock unpack update use vacuum
  verify visit wait wake walk wander wash watch water wear weigh widen win wipe withdraw work wrap write`);

/** Nouns that name an action, where dropping the ending does not give its verb. */
const ACTIONS = new Map(
  Object.entries({
    administration: "administer",
    application: "apply",
    disposal: "dispose of",
    verification: "verify",
    setup: "set up",
  }),
);

/** They take no article. */
const UNCOUNTED = setOf(`
  advice air ammunition anaesthetic anesthetic anything blood bread breakfast care clothing coffee consent cover cream data
  dinner equipment feedback everything fluid food gel goodbye hair hello help home housework hygiene information
  insulin laundry linen lunch medication medicine milk music oxygen pain ppe saline soap someone something soup supper
  tea teeth television time treatment tv urine waste water work`);

const DETERMINERS = setOf("a an the her his their its my own some any all each another other no this that");

export const LINKS = setOf(`
  about after around at away back before by down during for from in inside into of off on onto out outside over through
  to under up with`);

const CAPITALS = setOf("id iv ecg ekg mri ct ppe tv wc er ed icu gp");

const FULL_WORDS = new Map([
  ...ABBREVIATIONS,
  ["admin", "administration"],
  ["doppler", "Doppler"],
  ["ipad", "iPad"],
]);

/** In lower case but for acronyms, and with shorthand spelt out. */
export function plainWords(name: string): string[] {
  const isShouted = name === name.toUpperCase();
  return wordsOf(name.replaceAll("iPad", "ipad")).flatMap((word) => {
    const lower = word.toLowerCase();
    const isAcronym =
      word === word.toUpperCase() && word !== lower && (!isShouted || !/[aeiouy]/.test(lower));
    const words = FULL_WORDS.get(lower)?.split(" ") ?? [isAcronym && !VERBS.has(lower) ? word : lower];
    return words.map((each) => (CAPITALS.has(each) ? each.toUpperCase() : each));
  });
}

function verbAmong(stems: string[]): string | undefined {
  return stems
    .flatMap((stem) => [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y")])
    .find((each) => VERBS.has(each));
}

/** "wash" for "wash", "washes", "washed" and "washing". */
export function verbOf(word = ""): string | undefined {
  return VERBS.has(word)
    ? word
    : verbAmong(
        [/s$/, /es$/, /ed$/, /ing$/]
          .map((ending) => word.replace(ending, ""))
          .filter((stem) => stem.length > 1),
      );
}

/** "insert" for "insertion". */
export function actionOf(noun: string): string | undefined {
  const stems = [/ation$/, /ion$/, /ment$/, /al$/].flatMap((ending) =>
    ending.test(noun) ? noun.replace(ending, "") : [],
  );
  return ACTIONS.get(noun) ?? verbAmong(stems);
}

/** What she does: "washes", "sets up". */
export function thirdPerson(verb: string): string {
  return verb.replace(/^\S+/, (word) =>
    /(?:s|sh|ch|x|z|o)$/.test(word) ? `${word}es` : `${word.replace(/(?<![aeiou])y$/, "ie")}s`,
  );
}

export const isPlural = (noun: string): boolean => /[^sui]s$/.test(noun);

/** "the probe", "gloves", "the patient's ID". */
export function nounPhrase(words: string[]): string {
  const [first, head] = [words[0], words[words.length - 1]];
  if (!first || DETERMINERS.has(first)) return words.join(" ");
  if (head === "again") return `${nounPhrase(words.slice(0, -1))} again`.trim();
  if (/^(?:patient|resident)$/.test(first) && words.length > 1 && words[1] !== "and")
    return `the ${first}’s ${words.slice(words[1] === "s" ? 2 : 1).join(" ")}`;
  const isAbstract = /(?:ation|ly|self)$|^(?:enter|leav|exit|arriv)ing$/.test(head) && head !== "station";
  const isBare =
    UNCOUNTED.has(head.toLowerCase()) || isPlural(head) || isAbstract || /^(?:\d+|[A-Z])$/.test(head);
  return isBare ? words.join(" ") : `the ${words.join(" ")}`;
}

/** What follows a verb, with an article before each thing that needs one. */
export function complement(words: string[]): string {
  const link = words.findIndex((word) => LINKS.has(word));
  if (link < 0) return nounPhrase(words);
  const rest = words.slice(link + 1);
  // "Goes to bed", and "asks the patient to sit".
  const isBare =
    words[link] === "to" && link > 0 ? VERBS.has(rest[0]) || rest[0] === "bed" : rest.join() === "bed";
  const after = isBare ? [rest[0], complement(rest.slice(1))] : [complement(rest)];
  return [nounPhrase(words.slice(0, link)), words[link], ...after].filter(Boolean).join(" ");
}
