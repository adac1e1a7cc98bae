import type { ReactNode } from "react";
import { isRefusal } from "../../engine/refusal";
import { Button } from "../controls/button";
import { Notice } from "../controls/notice";

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function errorText(error: unknown): string {
  if (isRefusal(error)) return error.message;
  if (isCancellation(error)) return "It was cancelled.";
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}

export type Fallible = { error?: unknown; retry?: () => void };

/** Goes where the answer or the result would have been. A refusal would only be repeated, so it offers no retry. */
export function Failure({ error, retry }: Fallible): ReactNode {
  if (error === undefined) return null;
  const again = retry && !isRefusal(error) && (
    <Button size="small" onPress={retry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="error" actions={again}>
      {errorText(error)}
    </Notice>
  );
}
