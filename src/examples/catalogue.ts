// What the first screen says of each example. It imports none of them, so that it stays small.

export const EXAMPLES = [
  {
    name: "medication-round",
    title: "Medication round",
    summary: "Six nurses, 313 room visits. What decides gloves, explaining and the number of scans?",
    hasTemplate: true,
  },
  {
    name: "fetch",
    title: "Playing fetch",
    summary: "The smallest model: four tasks and one loop. Who has the ball decides what comes next.",
    hasTemplate: true,
  },
  {
    name: "capture-the-flag",
    title: "Capture the flag",
    summary: "A game player with three loops that all leave from one decision point.",
    hasTemplate: true,
  },
  {
    name: "kitchen",
    title: "In the kitchen",
    summary: "A cook, a toaster and a telephone that rings at random. Will the soup boil over?",
    hasTemplate: false,
  },
] as const;

export type ExampleName = (typeof EXAMPLES)[number]["name"];
