import type { ReactElement } from "react";
import { Button } from "./button";
import "./feedback.css";

type Props = { message: string; share?: number; onCancel?: () => void };

/** Without a `share`, the bar only shows that work is going on. */
export function Progress({ message, share, onCancel }: Props): ReactElement {
  return (
    <div className="row progress">
      <label>
        {message}
        <progress value={share} />
      </label>
      {onCancel && (
        <Button size="small" onPress={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
