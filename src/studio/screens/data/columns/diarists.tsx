import type { ReactNode } from "react";
import type { Overview } from "../../../../engine/log/overview/overview";
import { LARGEST_HOUSEHOLD } from "../../../../engine/project/edit/with-diarists";
import { aboutGuests } from "../../../../engine/project/edit/with-guests";
import { counted, listed } from "../../../../engine/text";
import { Segmented } from "../../../controls/fields/segmented";
import { optionsFrom, plainOptions, Select } from "../../../controls/fields/select";
import { Notice } from "../../../controls/notice";
import { useIsDiary } from "../../../panels/build-model";
import { useLogSpec } from "../../../state/log/current-log";
import { useLogAnswer } from "../../../state/log/use-log-answer";
import { isPooled, useBuildChoice } from "../../../state/mining/build-choice";
import { useModel } from "../../../state/project/current-model";
import { commit, useProject } from "../../../state/project/store";

const ROUTINES = optionsFrom({ each: "A routine each", together: "One for them all" });

/** For a diary that has a column for the person. */
export function DiaristsNotice(): ReactNode {
  const { isDiary } = useIsDiary();
  const diarists = useLogAnswer("mining", [], (api) => api.diarists()).answer;
  const models = useProject((project) => project.models);
  const isTogether = isPooled(useBuildChoice(), { models }, useModel());
  if (!isDiary || !diarists) return null;
  const { column, names, brief, guests } = diarists;
  const home = names.length > LARGEST_HOUSEHOLD ? "The first lives in the home." : "They share one home.";
  const pooled = `${guests.length > 0 ? "The others’" : "Their"} days are taken as one person’s.`;
  const apart =
    names.length === 1
      ? `${names[0]} gets a routine.`
      : `Each${guests.length > 0 ? " of the others" : ""} gets a routine. ${home}`;
  return (
    <Notice
      actions={
        <Segmented
          label="Routines"
          value={isTogether ? "together" : "each"}
          options={ROUTINES}
          onChange={(value) => useBuildChoice.setState({ isTogether: value === "together" })}
        />
      }
    >
      “{column}” names {counted(names.length + brief.length + guests.length, "person", "people")}.{" "}
      {guests.length > 0 && `${aboutGuests(diarists)} `}
      {isTogether ? pooled : apart}
      {!isTogether && brief.length > 0 && ` There are too few days of ${listed(brief)}.`}
    </Notice>
  );
}

/** For a diary whose column for the person has a heading that says nothing. */
export function DiaristsField({ overview }: { overview: Overview }): ReactNode {
  const { isDiary } = useIsDiary();
  const chosen = useLogSpec()?.diarists;
  const { describingColumns: columns, log } = overview;
  const options = plainOptions(columns);
  if (!isDiary || options.length === 0) return null;
  return (
    <Select
      label="Whose diary a row is"
      value={chosen ?? log.whose?.name ?? ""}
      none={log.whose && chosen === undefined ? undefined : "One person’s"}
      options={options}
      onChange={(column) =>
        commit("Change whose diary it is", ({ logs: [spec] }) => {
          spec.diarists = column || undefined;
        })
      }
    />
  );
}
