// Where a diary's activity is done. On a ward “Out” leaves the room; at home it leaves the house.
import { wordsOf } from "../text";
import { guessStaging } from "./staging";
import { phrases } from "./vocabulary";

const HOME = "(?:the |her |his |my )?(?:house|home|flat|apartment|building)";
const GOING = "go~|went|gone|was|is|being|pop~|nip~|step~|head~|walk~|stay~|taken";
const ELSEWHERE =
  "church|mosque|synagogue|temple|day (?:cent(?:re|er)|care|club)|lunch club|shops|supermarket|market|town|pub|cafe|restaurant|library|park|gym|hairdresser~|hospital|clinic|dentist";

const OUT = phrases(
  [
    "^out(?! of)(?! (?:the )?bed), ^(?:absent|absence|gone|leave|left|exit|depart~|departure)$, ^away",
    `(?:out ?(?:of|side)?|away from|leav~|left|exit~|not (?:at|in)|not) ?${HOME}, ^not in$, (?:nobody|no one) (?:at )?(?:home|in), out of (?:town|doors)`,
    `(?:${GOING}) (?:out(?! of)|away), (?:day|night|evening|time|trip|meal|breakfast|lunch|dinner|coffee|eat~|ate|din~) (?:out(?! of)|away)`,
    "outside, outdoors?, outings?, excursions?, day trip, holidays?, vacation, at work, commut~",
    "for a (?:walk|stroll|drive), walk~ (?:the )?dog, dog walk~, (?:doctor|doctor s|doctors|gp|medical) appointment",
    `^(?:${ELSEWHERE})(?: visit| appointment| trip)?$, (?:at|to|in) (?:the )?(?:${ELSEWHERE})`,
  ].join(", "),
);
/** These only mention being out. */
const STILL_IN = phrases(
  "(?:back|home|return~) from, ready, prepar~, plan~, book~, look~, watch~, phon~, call~, online, on tv",
);

export function guessStagingAtHome(name: string): ReturnType<typeof guessStaging> {
  const guess = guessStaging(name);
  const text = wordsOf(name).join(" ").toLowerCase();
  if (!OUT.test(text) || STILL_IN.test(text)) return guess;
  return { place: "outside", pose: "stand", ...(guess.caption && { caption: guess.caption }) };
}
