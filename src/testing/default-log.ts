import { inspectFiles } from "../cli/log-options";
import { aliasedLog, aliasesIn } from "../engine/log/people/aliased-log";
import { unmarkedPeople } from "../engine/project/people/mark-people";

/** The log that `understudy mine` mines from these files when it is given no flags. */
export async function defaultLog(...paths) {
  const inspected = await inspectFiles(paths, {});
  const { table, cleaned } = inspected;
  return aliasedLog(cleaned.log, inspected, aliasesIn(table, unmarkedPeople(table, inspected)));
}
