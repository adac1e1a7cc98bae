import { statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Refusal } from "../engine/refusal";

/** Refuses to write over a file that is being read, under whatever name or link. */
export function keepInputs(inputs: string[], output?: string): void {
  const identify = (path: string) => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  };
  const target = output && identify(output);
  if (target && inputs.some((input) => identify(input) === target)) {
    throw new Refusal(`${output} is being read, and would be lost. Give another name after -o.`);
  }
}

/** "no space left on device". Undefined for anything but the system's own errors. */
export function causeOf(error: unknown): string | undefined {
  if (!(error instanceof Error && "syscall" in error)) return undefined;
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

export function describeFileError(error: unknown): string | undefined {
  const cause = causeOf(error);
  if (cause === undefined) return undefined;
  const { path, message } = error as NodeJS.ErrnoException;
  return path ? `Could not open ${path}: ${cause}.` : message;
}
