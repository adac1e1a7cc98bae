/** Numbers distinct texts in order of first sight. */
export class Interner {
  readonly values: string[] = [];
  private readonly codes = new Map<string, number>();

  constructor(first: readonly string[] = []) {
    for (const text of first) this.code(text);
  }

  code(text: string): number {
    let code = this.codes.get(text);
    if (code === undefined) {
      code = this.values.push(text) - 1;
      this.codes.set(text, code);
    }
    return code;
  }
}
