import { expect, test } from "vitest";
import { kitchenProject } from "../../../examples/kitchen";
import { taskIdOf } from "../../model/task";
import { guessStaging } from "../../site/staging";
import { resolveScenario } from "../resolve";
import { playedThrough } from "../run";
import { decisionSentence, factText } from "./decision-sentence";
import { taskSentence } from "./task-sentence";

/** As mining leaves it. */
function mined(name, change = {}) {
  const { caption, place, pose } = guessStaging(name);
  return { id: taskIdOf(name), name, caption, staging: { place, pose }, ...change };
}

test.each([
  ["Patient", "Touches the patient"],
  ["IVStand", "Touches the IV stand"],
  ["call_bell", "Touches the call bell"],
  ["Stethoscope", "Uses the stethoscope"],
  ["GlovesOn", "Puts on gloves"],
  ["ApronOff", "Takes off the apron"],
  ["AlcOutside", "Uses hand rub outside the room"],
  ["Gel hands", "Uses hand rub"],
  ["Decontaminate hands", "Decontaminates hands"],
  ["Purell hands", "Purell hands"],
  ["Update iPad", "Updates the iPad"],
  ["Wash hands again", "Washes hands again"],
  ["Make something to eat", "Makes something to eat"],
  ["Say hello", "Says hello"],
  ["In", "Enters the room"],
  ["WASH HANDS", "Washes hands"],
  ["scan patient id", "Scans the patient’s ID"],
  ["prepare meds for admin", "Prepares medication for administration"],
  ["Check wire in long axis", "Checks the wire in the long axis"],
  ["Drap puncture area", "Drapes the puncture area"],
  ["Wash and brush teeth", "Washes and brushes teeth"],
  ["fetch soup and bread", "Fetches soup and bread"],
  ["Ask patient to sit", "Asks the patient to sit"],
  ["Go to bed", "Goes to bed"],
  ["Make bed", "Makes the bed"],
  ["Empty bin", "Empties the bin"],
  ["Sleeping", "Sleeps"],
  ["Catheter insertion", "Inserts the catheter"],
  ["dressing change", "Changes the dressing"],
  ["Triage and Assessment", "Does the triage and assessment"],
  ["Direct care", "Gives direct care"],
  ["7", "Does task 7"],
  // What cannot be read is not guessed at.
  ["Return ER", "Return ER"],
  ["Lavar manos", "Lavar manos"],
  ["<b>wash</b>", "<b>wash</b>"],
])("“%s” is said as “%s”", (name, sentence) => {
  expect(taskSentence(mined(name))).toBe(sentence);
});

test("a typed caption wins, and a mined one gives way to the name, even a new name", () => {
  expect(taskSentence(mined("GlovesOn", { caption: "sterile gloves" }))).toBe("sterile gloves");
  expect(taskSentence(mined("GlovesOn", { name: "Don sterile gloves" }))).toBe("Puts on sterile gloves");
});

test.each([
  ["CareType", "Rounds", "the type of care is “Rounds”"],
  ["isolation", true, "isolation is required"],
  ["patient refuses", "no", "the patient does not refuse"],
  ["needs other care", false, "other care is not needed"],
  ["InfectionSuspected", "true", "the infection is suspected"],
  ["new medication", false, "there is no new medication"],
  ["medications", 1, "there is 1 medication"],
  ["Age", 80, "the age is 80"],
  ["who has the ball", "Rex", "Rex has the ball"],
  ["Is she awake?", true, "the answer to “Is she awake?” is yes"],
  ["ward", undefined, "“ward” is not known"],
])("%s being %s is said as a clause", (name, value, clause) => {
  expect(factText(name, value)).toBe(clause);
});

test("a decision is told by the facts that its rule asked for", () => {
  const project = kitchenProject();
  const resolved = resolveScenario(project, project.scenarios[0]);
  const [agent] = playedThrough(resolved).agents;
  const said = (rule) =>
    new Set(
      [...agent.decisions.rule].flatMap((each, row) =>
        each === rule ? decisionSentence(agent, resolved.models[0], row) : [],
      ),
    );
  expect([0, 1, 2, -1].map(said)).toEqual(
    [
      "The soup has boiled over",
      "The telephone is ringing",
      "The soup is hot and the cooker is on",
      "The soup has not boiled over and the telephone is not ringing",
    ].map((sentence) => new Set([sentence])),
  );
});
