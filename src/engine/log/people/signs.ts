/** Why a column is taken to identify people. */
export const SIGNS = {
  heading: "Its heading says so.",
  names: "Its values look like names.",
  contacts: "It holds e-mail addresses or telephone numbers.",
  numbers: "Its values look like people’s numbers.",
  mentions: "Some of its values mention people.",
  follows: "It has a value of its own for each person.",
} as const;

export type Sign = keyof typeof SIGNS;
