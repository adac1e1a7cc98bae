// Nothing in localStorage is needed, so storage that is denied or full is no error.

export function readLocal(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a text, removes the key. */
export function writeLocal(key: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch (error) {
    console.warn(error);
  }
}

/** Undefined if there is nothing under the key, or what is there is not JSON. */
export function readLocalJson<Stored>(key: string): Stored | undefined {
  try {
    return JSON.parse(readLocal(key) ?? "");
  } catch {
    return undefined;
  }
}

export function localKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
