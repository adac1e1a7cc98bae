import type { ReactElement } from "react";
import { Button } from "./button";
import "./feedback.css";

/** Without a `share`, the bar only shows that work is going on. */
export function Progress({
  message,
  share,
  onCancel,
}: {
  message: string;
  share?: number;
  onCancel?: () => void;
}): ReactElement {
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
