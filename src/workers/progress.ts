/** `share` runs from 0 to 1, or is unknown. Without a `message`, the last one stays. */
export type OnProgress = (share: number | undefined, message?: string) => void;
