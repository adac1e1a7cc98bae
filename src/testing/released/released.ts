import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The text of one of the files that the release wrote. */
export const releasedText = (name) =>
  gunzipSync(readFileSync(new URL(`${name}.json.gz`, import.meta.url))).toString();

/** Puts back the databases and localStorage that the release left. Call it before the studio first loads. */
export async function restoreStorage(page) {
  // A page of the studio's origin that runs none of its code.
  await page.goto("/icon.svg");
  await page.evaluate(
    async (stored) => {
      for (const [key, value] of Object.entries(stored.localStorage)) localStorage.setItem(key, value);
      const blobOf = ({ base64, type, name }) => {
        const parts = [Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))];
        return name ? new File(parts, name, { type }) : new Blob(parts, { type });
      };
      for (const { name, version, stores } of stored.databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const { name, keyPath, records } of stores) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const { key, value, blob } of records) store.put(blob ? blobOf(blob) : value, key);
          }
        };
        await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
        opening.result.close();
      }
    },
    JSON.parse(releasedText("storage")),
  );
}
