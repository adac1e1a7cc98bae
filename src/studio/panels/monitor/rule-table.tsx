// A home's alarm rules as sentences, to switch, edit and add to. Each change is made at once, as an undo of its own.

import { dequal } from "dequal";
import { Check, Pencil, Plus, RotateCcw, TriangleAlert } from "lucide-react";
import { Fragment, type ReactElement, type ReactNode, useState } from "react";
import { type DescribedRule, describedRule } from "../../../engine/monitoring/described-rules";
import {
  changedRule,
  defaultOf,
  isEdited,
  rulesToAdd,
  withDefaultsRestored,
} from "../../../engine/monitoring/rule-edits";
import { ruleSentence } from "../../../engine/monitoring/rule-text";
import { type AlarmRule, ownRules, RULE_LIMITS } from "../../../engine/simulation/scenario/alarm-rule";
import { INCIDENT_TRAITS } from "../../../engine/simulation/scenario/incident";
import { monitorOf } from "../../../engine/simulation/scenario/monitor";
import type { HomeScenario } from "../../../engine/simulation/scenario/scenario";
import { layoutOf } from "../../../engine/site/sensors/layouts";
import type { Site } from "../../../engine/site/site";
import { listed } from "../../../engine/text";
import { Button, DeleteButton, IconButton } from "../../controls/button";
import { Switch } from "../../controls/fields/switch";
import { Menu } from "../../controls/menu";
import { changeMonitor } from "./change-monitor";
import { RuleFields } from "./rule-fields";
import "./rules.css";

type Props = {
  scenario: HomeScenario;
  site: Site;
  about: ReactNode;
  /** The rules are read with other sensors than those fitted, so what the layout lacks is beside the point. */
  ignoresLayout?: boolean;
  /** Further columns: their heads, the cells of a rule that is on, and a last row. */
  scores?: { heads: string[]; cellsOf(rule: DescribedRule): ReactNode; together: ReactNode };
};

const bringIntoView = (row: HTMLElement | null) => row?.scrollIntoView({ block: "nearest" });

function Purpose({ isFor, needs }: DescribedRule): ReactElement {
  const kinds = listed(isFor.map((kind) => INCIDENT_TRAITS[kind].label.toLowerCase()));
  return needs ? (
    <p className="rule-purpose small" data-lacking>
      <TriangleAlert size={12} aria-hidden /> Raises no alarm with this layout: it needs {needs}.
    </p>
  ) : (
    <p className="rule-purpose small soft">
      {kinds ? `For: ${kinds}` : "For none of the incidents that are simulated"}
    </p>
  );
}

export function RuleTable({ scenario, site, about, ignoresLayout, scores }: Props): ReactElement {
  const [openId, setOpenId] = useState<string>();
  const { rules } = monitorOf(scenario);
  const { sensors } = layoutOf(site, scenario.layout);
  const heads = scores?.heads ?? [];

  const edit = (label: string, change: (now: readonly AlarmRule[]) => readonly AlarmRule[]) =>
    changeMonitor(scenario, label, (now) => ({ rules: change(monitorOf(now).rules) }));
  const put = (label: string, rule: AlarmRule) =>
    edit(label, (now) => now.map((each) => (each.id === rule.id ? rule : each)));
  const additions = rulesToAdd(rules, site, sensors).map((rule, index, { length }) => ({
    label: index < length - 1 ? ruleSentence(rule, site, scenario.layout) : "Another rule…",
    run() {
      edit("add an alarm rule", (now) => [...now, rule]);
      setOpenId(rule.id);
    },
  }));

  return (
    <div className="stack">
      <div className="row">
        <p className="soft grow">{about}</p>
        <Menu actions={additions}>
          <Button icon={Plus} isDisabled={ownRules(rules).length >= RULE_LIMITS.ownRules}>
            Add a rule
          </Button>
        </Menu>
        <Button
          variant="quiet"
          icon={RotateCcw}
          isDisabled={dequal(rules, withDefaultsRestored(rules))}
          onPress={() => edit("restore the default alarm rules", withDefaultsRestored)}
        >
          Restore the default rules
        </Button>
      </div>
      <table className="table rule-table" aria-label="Alarm rules" data-scored={!!scores}>
        <thead>
          <tr>
            {["Raise an alarm on", ...heads].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
            <th scope="col" className="rule-actions">
              <span className="visually-hidden">Change</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rules.map((rule) => {
            const [described, original, isOpen] = [
              describedRule(rule, site, scenario.layout),
              defaultOf(rule),
              rule.id === openId,
            ];
            const { sentence } = described;
            return (
              <Fragment key={rule.id}>
                <tr data-open={isOpen} data-off={!!rule.isOff}>
                  <th scope="row">
                    <Switch
                      isOn={!rule.isOff}
                      onChange={(isOn) =>
                        put(
                          `switch an alarm rule ${isOn ? "on" : "off"}`,
                          changedRule(rule, { isOff: !isOn || undefined }),
                        )
                      }
                    >
                      {sentence}
                    </Switch>
                    {!rule.isOff && <Purpose {...described} {...(ignoresLayout && { needs: undefined })} />}
                  </th>
                  {scores &&
                    (rule.isOff ? (
                      <td colSpan={heads.length} className="soft">
                        Off
                      </td>
                    ) : (
                      scores.cellsOf(described)
                    ))}
                  <td className="rule-actions">
                    {original && isEdited(rule) && (
                      <IconButton
                        size="small"
                        icon={RotateCcw}
                        label={`Restore ‘${ruleSentence(original, site)}’`}
                        onPress={() => put("restore an alarm rule", original)}
                      />
                    )}
                    {!original && (
                      <DeleteButton
                        label={`Delete ‘${sentence}’`}
                        onPress={() =>
                          edit("delete an alarm rule", (now) => now.filter(({ id }) => id !== rule.id))
                        }
                      />
                    )}
                    <IconButton
                      size="small"
                      icon={isOpen ? Check : Pencil}
                      label={isOpen ? "Finish editing" : `Edit ‘${sentence}’`}
                      onPress={() => setOpenId(isOpen ? undefined : rule.id)}
                    />
                  </td>
                </tr>
                {isOpen && (
                  <tr data-open ref={bringIntoView}>
                    <td colSpan={heads.length + 2}>
                      <RuleFields
                        rule={rule}
                        site={site}
                        sensors={sensors}
                        onChange={(changed) => put("change an alarm rule", changed)}
                      />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
          {scores?.together}
        </tbody>
      </table>
    </div>
  );
}
