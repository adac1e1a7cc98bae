/** Why an import leaves something out, each as the heading of a list. */
export const REASONS = {
  level: "Levels with no room",
  layer: "Layers that are switched off",
  opening: "Doors and windows in no wall, or in the place of another",
  room: "Rooms under 1 m², with no floor, or under other rooms",
  unknown: "Furniture with no match here",
  raised: "Furniture off the floor",
  stacked: "Furniture in or on other furniture",
  hidden: "Hidden furniture, doors and windows",
  drawing: "Notes on the drawing",
};

export type LeftOut = { reason: keyof typeof REASONS; name: string };
