import { inspectPaths } from "../cli/read-files";
import { aliasedLog } from "../engine/log/people/aliased-log";
import { unmarkedPeople } from "../engine/project/people/mark-people";

/** The log that `understudy mine` mines from these files when it is given no flags. */
export async function defaultLog(...paths) {
  const inspected = await inspectPaths(paths, {});
  return aliasedLog(inspected, unmarkedPeople(inspected.files));
}
