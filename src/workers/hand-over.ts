// Posting a million steps copies them in one go, on the page's own thread. Handing their columns over copies nothing.
import { transfer } from "comlink";

/** The columns of plain data. A list that starts with a name or a number holds none. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.buffer instanceof ArrayBuffer ? [value.buffer] : [];
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value) && typeof value[0] !== "object") return [];
  return Object.values(value).flatMap(buffersIn);
}

/** Marks a message so that its typed arrays move to the other side, and are empty on this one afterwards. */
export function handedOver<Message>(message: Message): Message {
  return transfer(message, [...new Set(buffersIn(message))]);
}
