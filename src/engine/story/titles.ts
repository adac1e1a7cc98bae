import type { Shows } from "../project/document/story";

/** What each kind of chapter is called until it has been told. */
export const TITLES: Record<Shows["kind"], string> = {
  visit: "A typical visit or day",
  miss: "A miss",
  right: "The miss, done right",
  pair: "Side by side",
  numbers: "The numbers",
  results: "The study’s results",
  incident: "The incident",
  alarm: "The alarm",
};
