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

/** Undefined for anything but the system's own errors. */
export function describeFileError(error: unknown): string | undefined {
  if (!(error instanceof Error && "syscall" in error)) return undefined;
  const { path, errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  return path && cause ? `Could not open ${path}: ${cause}.` : message;
}
