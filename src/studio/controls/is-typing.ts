/** A text field has its own undo, copy and paste, which shortcuts must leave alone. */
export function isTyping({ target }: Event): boolean {
  const textField = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof HTMLElement && target.matches(textField);
}
