import type { Shows } from "../project/document/story";
import { isRefusal } from "../refusal";
import { tellDay, tellIncident } from "./home";
import { tellMiss } from "./miss";
import { tellNumbers } from "./numbers";
import { tellPair } from "./pair";
import { tellResults } from "./results";
import type { Sources } from "./sources";
import { TITLES } from "./titles";
import type { Prepared, Telling, Told } from "./told";
import { tellVisit } from "./visit";
import { sentences } from "./wording";

const GUESSED =
  "Hand hygiene is judged by WHO’s five moments, with what each task touches guessed from its name.";

const plain = (told: Told): Telling => ({ told, settings: [] });

function telling(sources: Sources, shows: Shows): Telling {
  if (shows.kind === "results") return plain(tellResults(sources));
  if (shows.kind === "pair") return tellPair(sources, shows);
  if (shows.kind === "numbers") return plain(tellNumbers(sources, shows));
  if ("missed" in shows) return tellMiss(sources, shows);
  if ("incident" in shows) return tellIncident(sources, shows);
  const scenario = sources.scenario(shows.scenario);
  return plain(scenario.kind === "home" ? tellDay(sources, scenario, shows) : tellVisit(sources, shows));
}

export function tell(sources: Sources, shows: Shows): Prepared {
  try {
    const { told, settings } = telling(sources, shows);
    const isGuessed = sources.isProtocolGuessed && shows.kind !== "results";
    return { told: isGuessed ? { ...told, caution: sentences(told.caution, GUESSED) } : told, settings };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const untold = { title: TITLES[shows.kind], text: "", ending: "", scenes: [], questions: [] };
    return { ...plain(untold), problem: error.message };
  }
}
