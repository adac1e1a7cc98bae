import { Dices, Plus } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { weekdayOf } from "../../../../engine/calendar";
import { addBehaviour } from "../../../../engine/model/edit/behaviours";
import type { Model } from "../../../../engine/model/model";
import { routineChanges } from "../../../../engine/model/reading/compare-routines";
import type { Timekeeping } from "../../../../engine/model/reading/timekeeping";
import type { Routine } from "../../../../engine/model/routine";
import { Button } from "../../../controls/button";
import { Failure } from "../../../jobs/failure";
import { ask } from "../../../jobs/lanes";
import { useAnswer } from "../../../jobs/use-answer";
import { currentModel } from "../../../state/project/current-model";
import { useEditor } from "../../../state/project/editor-state";
import { useHome } from "../../../state/project/use-home";
import { Actogram, HourScale } from "../../../views/days/actogram";
import { behaviourColour } from "../../../views/days/colours";
import { WEEKDAYS } from "../../../views/days/words";
import { ComparisonKey } from "../canvas/comparison-key";
import { apply } from "../editing/apply";
import { useCompared } from "../editing/compared";
import { selectBehaviour, useRoutineEditor } from "../editing/routine-state";
import { SideTabs } from "../side-panel/side-panel";
import { Band } from "./band";
import { BehaviourPanel } from "./behaviour-panel";
import { RoutineOverview } from "./routine-overview";
import "./routine.css";

function add(): void {
  apply("Add behaviour", addBehaviour("New behaviour", { place: "sofa", pose: "sit" }));
  selectBehaviour(currentModel()?.routine?.behaviours.at(-1)?.id, 0);
  useEditor.setState({ isNaming: true });
}

type Props = { model: Model; routine: Routine };

export function RoutineScreen({ model: saved, routine: kept }: Props): ReactElement {
  const { behaviour: selected, preview, seed } = useRoutineEditor();
  const model = useMemo(() => preview?.(saved) ?? saved, [preview, saved]);
  const routine = model.routine ?? kept;
  const home = useHome(model.id);
  const asked = useAnswer(
    [model, seed, home],
    async () => ({
      model,
      week: await ask("editing", (api) => api.sampleWeek({ ...model, mining: undefined }, seed, home)),
    }),
    { overtaken: "show" },
  );
  const sampled = asked.answer;
  // Held during a drag, so that no notice comes and goes under the pointer.
  const [times, setTimes] = useState<Timekeeping>();
  if (sampled?.model === saved && sampled.week.times !== times) setTimes(sampled.week.times);
  const earlier = useCompared(saved)?.model;
  const changes = earlier && routineChanges(earlier.routine, kept);

  const sampledBehaviours = sampled?.model.routine?.behaviours ?? [];
  const inOrder = (figures?: number[]) =>
    figures &&
    routine.behaviours.map(({ id }) => figures[sampledBehaviours.findIndex((each) => each.id === id)]);
  const [timesADay, msADay] = [inOrder(sampled?.week.timesADay), inOrder(sampled?.week.msADay)];
  const index = routine.behaviours.findIndex(({ id }) => id === selected);
  const colours = new Map<string, string>(
    sampledBehaviours.map((each) => [each.name, behaviourColour(each)]),
  );
  const days = sampled?.week.days;

  return (
    <div className="model-screen">
      <div className="pane routine">
        <div className="row toolbar model-toolbar">
          <Button size="small" variant="quiet" icon={Plus} aria-label="Add a behaviour" onPress={add}>
            Behaviour
          </Button>
          <strong className="row grow model-whereabouts">Daily routine</strong>
          {earlier && <ComparisonKey model={saved} />}
          <Button
            size="small"
            variant="quiet"
            icon={Dices}
            onPress={() => useRoutineEditor.setState({ seed: seed + 1 })}
          >
            Another sample week
          </Button>
        </div>
        <div className="routine-band">
          <HourScale />
          <Band {...{ routine, timesADay, changes }} times={times} earlier={earlier?.routine} />
          {routine.behaviours.length === 0 && <p className="soft">Add a behaviour to fill the day.</p>}
        </div>
        <section className="routine-week" aria-labelledby="sample-week">
          <h3 id="sample-week">
            A sample week <span className="soft">follows every change</span>
          </h3>
          <Failure {...asked} />
          {days && (
            <Actogram
              label="Seven simulated days, each from midnight to midnight"
              days={days}
              nameOf={(day) => WEEKDAYS[weekdayOf(day)]}
              colourOf={(name) => colours.get(name) ?? "none"}
              lit={routine.behaviours[index]?.name}
            />
          )}
        </section>
      </div>
      <SideTabs model={saved} changes={changes}>
        {index < 0 ? (
          <RoutineOverview model={model} routine={routine} msADay={msADay} />
        ) : (
          <BehaviourPanel
            key={selected}
            model={model}
            behaviour={routine.behaviours[index]}
            timesADay={timesADay?.[index]}
            times={times}
          />
        )}
      </SideTabs>
    </div>
  );
}
