import { ChevronLeft, Trash2, Workflow } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { removeBehaviour, renameBehaviour, resetBehaviour } from "../../../../engine/model/edit/behaviours";
import type { Model } from "../../../../engine/model/model";
import type { Timekeeping } from "../../../../engine/model/reading/timekeeping";
import type { Behaviour } from "../../../../engine/model/routine";
import { Button, IconButton } from "../../../controls/button";
import { Segmented } from "../../../controls/fields/segmented";
import { optionsFrom } from "../../../controls/fields/select";
import { TextField } from "../../../controls/fields/text-field";
import { Notice } from "../../../controls/notice";
import { OriginMark, Section } from "../../../controls/section";
import { useLog } from "../../../state/log/current-log";
import { report } from "../../../state/messages/messages";
import { openProcedure, useEditor } from "../../../state/project/editor-state";
import { KIND_NAMES } from "../../../views/days/words";
import { apply } from "../editing/apply";
import { selectBehaviour } from "../editing/routine-state";
import { StagingFields } from "../inspector/staging-fields";
import { changeKind } from "./change-kind";
import { DurationFields } from "./duration-fields";
import { HeldNotice } from "./held-notice";
import { InterruptionFields } from "./interruption-fields";
import { NightFields, RateFields } from "./rate-fields";
import { SlotCards } from "./slot-cards";

type Props = { model: Model; behaviour: Behaviour; timesADay?: number; times?: Timekeeping };

export function BehaviourPanel({ model, behaviour, timesADay, times }: Props): ReactElement {
  const { id, name, trigger, origin } = behaviour;
  const task = model.tasks.find((each) => each.id === behaviour.mainTask);
  const held = times?.behaviours.get(id)?.held ?? [];
  const hasLog = useLog() !== undefined;
  const isMined = model.mining?.base.routine?.behaviours.some((each) => each.id === id);
  const heading = useRef<HTMLDivElement>(null);
  const isNaming = useEditor((state) => state.isNaming);
  useEffect(() => {
    if (!isNaming) return;
    heading.current?.querySelector("input")?.select();
    useEditor.setState({ isNaming: false });
  }, [isNaming]);

  return (
    <>
      <div className="inspector">
        <div ref={heading} className="row inspector-name">
          <IconButton
            size="small"
            icon={ChevronLeft}
            label="The whole routine"
            onPress={() => selectBehaviour()}
          />
          <div className="grow">
            <TextField
              label="Name"
              hideLabel
              value={name}
              onCommit={(typed) => apply("Rename behaviour", renameBehaviour(id, typed))}
            />
          </div>
          <OriginMark
            origin={origin}
            what="the behaviour"
            onReset={isMined ? () => apply("Reset behaviour", resetBehaviour(id)) : undefined}
          />
        </div>
        {held.map((each) => {
          const by = model.routine?.behaviours.find((other) => other.id === each.by);
          return by && <HeldNotice key={each.slot} behaviour={behaviour} held={each} by={by} />;
        })}
        {timesADay === 0 && held.length === 0 && (
          <Notice tone="warning">
            It did not happen once in a simulated year. Give it a time, or let it interrupt more.
          </Notice>
        )}
        <Section title="When">
          <Segmented
            label="Kind"
            value={trigger.kind}
            options={optionsFrom(KIND_NAMES)}
            onChange={(kind) => void changeKind(model, behaviour, kind, hasLog).catch(report)}
          />
          {trigger.kind === "scheduled" ? (
            <SlotCards behaviour={behaviour} slots={trigger.slots} />
          ) : (
            <RateFields
              behaviour={behaviour}
              rate={trigger.rate}
              timesADay={timesADay}
              asleep={times?.asleep}
            />
          )}
          {!behaviour.isSleep && <NightFields behaviour={behaviour} />}
        </Section>
        <DurationFields behaviour={behaviour} />
        {task && (
          <Section title="Where">
            <StagingFields task={task} />
          </Section>
        )}
        <InterruptionFields behaviour={behaviour} all={model.routine?.behaviours ?? []} />
      </div>
      <div className="inspector-commands">
        <Button size="small" variant="quiet" icon={Workflow} onPress={() => openProcedure(id)}>
          Open its graph
        </Button>
        <span className="grow" />
        <Button
          size="small"
          variant="quiet"
          icon={Trash2}
          onPress={() => apply("Delete behaviour", removeBehaviour(id))}
        >
          Delete
        </Button>
      </div>
    </>
  );
}
