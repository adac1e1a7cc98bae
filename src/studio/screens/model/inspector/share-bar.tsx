import type { CSSProperties, ReactElement } from "react";
import "./outline.css";

type Props = { name: string; share: number; figure: string; onPress: () => void };

/** A row of a list that is also its bar chart. */
export function ShareBar({ name, share, figure, onPress }: Props): ReactElement {
  return (
    <button
      type="button"
      className="row share-bar"
      style={{ "--share": `${100 * share}%` } as CSSProperties}
      onClick={onPress}
    >
      <bdi className="grow">{name}</bdi> <span>{figure}</span>
    </button>
  );
}
