// Many varied homes, labelled, as one zip file.
import { deflated, zipped } from "../../engine/zip";
import { cardOf } from "./card";
import { type HomeFacts, homeFiles, table } from "./home-files";
import type { CohortWish } from "./wish";

type Home = ReturnType<typeof homeFiles>;

export function* homesOf(wish: CohortWish): Generator<Home> {
  for (let number = 0; number < wish.homes; number++) yield homeFiles(wish, number);
}

/** It holds one home at a time. */
export function cohortZip(wish: CohortWish, homes: Iterable<Home>): Generator<Uint8Array<ArrayBuffer>> {
  function* files() {
    const all: HomeFacts[] = [];
    for (const { facts, files } of homes) {
      all.push(facts);
      yield* files;
    }
    yield deflated("homes.csv", [table([Object.keys(all[0]), ...all.map(Object.values)])]);
    yield deflated("README.md", [cardOf(wish, all)]);
  }
  return zipped(files());
}
