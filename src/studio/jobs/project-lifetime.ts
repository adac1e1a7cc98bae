// Jobs and temporary state belong to the project that is open, or to the first screen, and end when the user leaves it.
let open = new AbortController();

const listeners: (() => void)[] = [];

/** Aborts when the user leaves the project that is open now. */
export const whileOpen = (): AbortSignal => open.signal;

/** For what lasts as long as the page: `listener` is called each time that a project is left. */
export function onLeavingProject(listener: () => void): void {
  listeners.push(listener);
}

/** Only the project's store calls this. */
export function leaveProject(): void {
  const left = open;
  open = new AbortController();
  left.abort();
  for (const listener of listeners) listener();
}
