import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import type { Overview } from "../../../../engine/log/overview/overview";
import { isPersonal } from "../../../../engine/log/people/marks";
import { SIGNS } from "../../../../engine/log/people/signs";
import type { LogSpec } from "../../../../engine/log/spec";
import { plainOptions, Select } from "../../../controls/fields/select";
import { Checkbox } from "../../../controls/fields/switch";
import { markColumn } from "../../../state/log/settle-people";
import { report } from "../../../state/messages/messages";

const mark = (column: string, identifies: boolean) => void markColumn(column, identifies).catch(report);

/** Which columns identify people, as recognised, for the user to overrule either way. */
export function PeopleFields({ spec, overview }: { spec: LogSpec; overview: Overview }): ReactElement | null {
  const { describingColumns, suspects } = overview;
  const signOf = (column: string) => suspects.find((each) => each.column === column)?.sign;
  const listed = describingColumns.filter(
    (column) => signOf(column) || spec.people?.some((each) => each.column === column),
  );
  const others = describingColumns.filter((column) => !listed.includes(column));
  if (describingColumns.length === 0) return null;
  return (
    <section className="card row people-fields" aria-label="Columns that identify people">
      <ShieldCheck size={18} aria-hidden />
      <div className="grow">
        <div className="row">
          <strong>{listed.length > 0 ? "Identifies people:" : "No column seems to identify people."}</strong>
          {listed.map((column) => {
            const sign = signOf(column);
            return (
              <span key={column} title={sign && SIGNS[sign]}>
                <Checkbox isOn={isPersonal(spec, column)} onChange={(isOn) => mark(column, isOn)}>
                  <bdi>{column}</bdi>
                </Checkbox>
              </span>
            );
          })}
        </div>
        {listed.length > 0 && (
          <p className="small soft">
            Rules do not read a ticked column. Beyond this tab, and in exports, its values are “Person A”,
            “Person B”.
          </p>
        )}
      </div>
      {others.length > 0 && (
        <Select
          label="Mark a column as identifying people"
          hideLabel
          value=""
          none="Mark a column"
          options={plainOptions(others)}
          onChange={(column) => column && mark(column, true)}
        />
      )}
    </section>
  );
}
