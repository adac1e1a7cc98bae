/** Public. It stands apart so that the package's types never reach the model's schemas. */
export type Description = {
  tasks: string[];
  decisionPoints: { name: string; cycles: string[][]; rules: string[] }[];
  sections: { name: string; tasks: string[] }[];
  /** The tasks of a typical observation, in order. */
  typical: string[];
  transitions: { from: string; to: string; probability: number }[];
  /** Those that are on, the strongest first. */
  habits: string[];
};
