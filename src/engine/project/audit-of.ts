// Keeps a project's audited figures in step with its protocol and its models.
import { auditOf, lacksAudit, type ToAudit } from "../experiments/audited";
import type { Log } from "../log/log";
import type { LastAudit } from "../protocol/audited";
import type { Project } from "./document/project";
import { isOutOfDate, renamingsOf } from "./document/recipe";
import { knownIn } from "./study-of";

/** The data as they now stand say nothing of a model that was built before they changed. */
function toAudit(project: Project): ToAudit {
  const { models, scenarios, protocol } = knownIn(project);
  const [current, older] = [false, true].map((isOld) =>
    models.filter((model) => isOutOfDate(model, project.logs.at(0)) === isOld),
  );
  return { models: current, older, scenarios, protocol, audited: project.lastAudit };
}

export function needsAudit(project: Project): boolean {
  return project.logs.length > 0 && lacksAudit(toAudit(project));
}

export function auditFor(project: Project, log: Log): LastAudit {
  return auditOf(toAudit(project), { log, renamings: renamingsOf(project) });
}

export function withAudit(project: Project, log: Log): Project {
  return needsAudit(project) ? { ...project, lastAudit: auditFor(project, log) } : project;
}
