/** What a figure can be seen doing. */
export const POSES = [
  { id: "touch", label: "Touching" },
  { id: "stand", label: "Standing" },
  { id: "talk", label: "Talking" },
  { id: "wash-hands", label: "Cleaning hands" },
  { id: "dress", label: "Putting on or taking off" },
  { id: "scan", label: "Scanning" },
  { id: "type", label: "Typing" },
  { id: "write", label: "Reading or writing" },
  { id: "prepare", label: "Preparing" },
  { id: "give", label: "Giving medication" },
  { id: "examine", label: "Examining" },
  { id: "reach", label: "Reaching up" },
  { id: "wipe", label: "Wiping" },
  { id: "discard", label: "Throwing away" },
  { id: "groom", label: "Washing or grooming" },
  { id: "cook", label: "Cooking" },
  { id: "eat", label: "Eating or drinking" },
  { id: "sit", label: "Sitting" },
  { id: "lie", label: "Lying down" },
  { id: "throw", label: "Throwing" },
  { id: "crouch", label: "Crouching" },
  { id: "aim", label: "Aiming" },
  { id: "cheer", label: "Cheering" },
  { id: "fall", label: "Falling" },
] as const;

export type Pose = (typeof POSES)[number]["id"];
