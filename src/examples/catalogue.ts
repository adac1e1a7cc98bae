// What the first screen says of each example. It imports none of them, so that it stays small.

export const EXAMPLES = [
  {
    name: "medication-round",
    title: "Medication round",
    summary: "Six nurses, 313 room visits. What decides gloves, explaining and the number of scans?",
    hasTemplate: true,
  },
  {
    name: "ward-shift",
    title: "Ward shift",
    summary: "Four nurses, sixteen patients, twelve hours. What would get medications out on time?",
    hasTemplate: true,
  },
  {
    name: "home-alone",
    title: "Home alone",
    summary: "An older person's day in a flat with sensors. How soon would a fall be noticed?",
    hasTemplate: true,
  },
  {
    name: "home-with-carer",
    title: "Home with a carer",
    summary:
      "A frail resident, her carer, her family and a cat. Who notices a fall first: a person or a sensor?",
    hasTemplate: true,
  },
  {
    name: "training",
    title: "Before and after training",
    summary: "Twenty-four nurses change a dressing, either side of a hand hygiene course. Did it work?",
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

export const RESIDENTS = [
  {
    name: "regular",
    title: "Regular habits",
    summary: "Up at about seven, three meals, and out on most mornings.",
  },
  {
    name: "frail",
    title: "Frail, mostly at home",
    summary: "Long nights with trips to the toilet, a daily nap, and seldom out.",
  },
  {
    name: "active",
    title: "Active and often out",
    summary: "Up early, and out for hours on most mornings and afternoons.",
  },
  { name: "night-owl", title: "Night owl", summary: "To bed after one and up at ten, with late meals." },
] as const;

export type ResidentName = (typeof RESIDENTS)[number]["name"];

/** Who else can be in a home. */
export const COMPANIONS = [
  {
    name: "partner",
    title: "Partner, retired",
    summary: "Shares the bed, is in for most of the day, and goes out on most afternoons.",
  },
  { name: "working-partner", title: "Partner, at work", summary: "Out from eight until six on weekdays." },
  {
    name: "second-resident",
    title: "Second resident",
    summary: "Another older person who is watched over, with a bed of her own if there is one.",
  },
  {
    name: "carer",
    title: "Carer, twice a day",
    summary: "Half an hour each morning and evening: medication, a meal and notes.",
  },
  { name: "nurse", title: "District nurse", summary: "Changes a dressing on Mondays and Thursdays." },
  {
    name: "family",
    title: "Family",
    summary: "A long visit on most Sundays, and on some Wednesday evenings.",
  },
  { name: "neighbour", title: "Neighbour", summary: "Drops in for a while, about twice a week." },
  { name: "cleaner", title: "Cleaner", summary: "Goes through the rooms on Friday mornings." },
  { name: "cat", title: "Cat", summary: "Dozes on the bed and the sofa, and prowls most at dawn and dusk." },
  { name: "dog", title: "Dog", summary: "Sleeps at night, and is taken along on some outings." },
] as const;

export type CompanionName = (typeof COMPANIONS)[number]["name"];
