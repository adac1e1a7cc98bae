import { pointAlong, subjectsOf, whereabouts } from "../engine/simulation/trace/moment";
import { sequenceOf, visitsOf } from "../engine/simulation/trace/visits";
import { roomAt } from "../engine/site/site";

/**
 * Every step of every visit, with whether she is in the patient's room for it, and whether she came through that room
 * on her way. It `isDueOutside` before the visit's first entering, and from its last leaving on.
 */
export function sidesIn({ resolved: { scenario, site, models }, trace }) {
  return trace.agents.flatMap(({ id, steps }, member) => {
    const body = trace.bodies.find((each) => each.id === id);
    const subjectAt = subjectsOf(trace, member);
    return visitsOf(scenario, trace, member).flatMap((visit) => {
      const patient = subjectAt(visit.startMs);
      const bed = site.furniture.find((piece) => piece.id === scenario.objects[patient].at);
      const isInRoom = (point) => roomAt(site, point) === roomAt(site, bed.at);
      const rows = sequenceOf(trace, visit).rows.filter(
        (row) => steps.endMs[row] <= trace.endMs && subjectAt(steps.actMs[row]) === patient,
      );
      const tasks = rows.map((row) => models[member].tasks[trace.agents[member].nodes[steps.node[row]].task]);
      const doors = tasks.map(({ staging }) => staging.kit?.inside);
      const [enters, leaves] = [doors.indexOf(true), doors.lastIndexOf(false)];
      const hasLeft = (step) => leaves > doors.lastIndexOf(true) && step >= leaves;
      return rows.map((row, step) => {
        const { at, spot, walk } = whereabouts(trace, body, steps.actMs[row]);
        const way = Array.from(
          { length: 20 },
          (_, part) => walk && pointAlong(walk.route, (walk.route.metres * part) / 20),
        );
        return {
          ...{ name: tasks[step].name, place: tasks[step].staging.place, spot, bed, visit },
          isInside: isInRoom(at),
          isDueOutside: step < enters || hasLeft(step),
          cameThrough:
            step > 0 &&
            (step < enters || step > leaves) &&
            !!walk &&
            walk.startMs >= steps.chosenMs[row] &&
            way.some(isInRoom),
        };
      });
    });
  });
}
