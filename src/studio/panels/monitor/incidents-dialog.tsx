import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS, timeOfDayMs } from "../../../engine/calendar";
import { roomsToFallIn, whomItCanBefall } from "../../../engine/simulation/home/plan-incidents";
import {
  AFTER_FALL,
  INCIDENT_KINDS,
  INCIDENT_LIMITS,
  INCIDENT_TRAITS,
  type Incident,
} from "../../../engine/simulation/scenario/incident";
import type { ResolvedScenario } from "../../../engine/simulation/scenario/resolved";
import type { HomeScenario } from "../../../engine/simulation/scenario/scenario";
import { LONGEST_RUN_DAYS, withRole } from "../../../engine/simulation/scenario/scenario";
import { layoutOf } from "../../../engine/site/sensors/layouts";
import type { Site } from "../../../engine/site/site";
import { Button, IconButton } from "../../controls/button";
import { Dialog } from "../../controls/dialog";
import { ClockField } from "../../controls/fields/clock-field";
import { NumberField } from "../../controls/fields/number-field";
import { optionsFrom, Select } from "../../controls/fields/select";
import { Checkbox } from "../../controls/fields/switch";
import { Menu } from "../../controls/menu";
import { commitTo, setScenario, useScenario } from "../../state/project/current-scenario";
import { MonitorFields } from "./monitor-fields";

const WHENS = optionsFrom({ set: "At a set time", random: "At random" });

const SECOND_MORNING_MS = DAY_MS + 10 * HOUR_MS;

function add(home: HomeScenario, { kind, member }: Pick<Incident, "kind" | "member">): void {
  commitTo(home, "add an incident", (scenario) => {
    const incidents = scenario.incidents ?? [];
    let number = 1;
    while (incidents.some(({ id }) => id === `${kind} ${number}`)) number++;
    const { lastsMs } = INCIDENT_TRAITS[kind];
    // Each new one gets a day of its own.
    const afterMs = SECOND_MORNING_MS + (lastsMs > DAY_MS ? 0 : 2 * incidents.length * DAY_MS);
    scenario.incidents = [
      ...incidents,
      { id: `${kind} ${number}`, kind, member, when: { afterMs }, lastsMs },
    ];
  });
}

type IncidentRowProps = { incident: Incident; scenario: HomeScenario; site: Site };

function IncidentRow({ incident, scenario, site }: IncidentRowProps): ReactElement {
  const { id, kind, member, when, lastsMs, where } = incident;
  const residents = withRole(scenario, "resident");
  const { label, happens, lastsMs: usualMs } = INCIDENT_TRAITS[kind];
  const { startMs, length } = scenario;
  const unit = usualMs > DAY_MS ? { name: "days", ms: DAY_MS } : { name: "h", ms: HOUR_MS };
  const places =
    kind === "fall"
      ? roomsToFallIn(site).map(({ room }) => room)
      : kind === "dead-sensor"
        ? layoutOf(site, scenario.layout).sensors
        : undefined;
  const atMs = startMs + ("afterMs" in when ? when.afterMs : 0);
  const isLate = "ms" in length && atMs >= startMs + length.ms;

  const change = (changes: Partial<Incident>) =>
    setScenario(scenario, "change an incident", {
      incidents: scenario.incidents?.map((each) => (each.id === id ? { ...each, ...changes } : each)),
    });
  const others = scenario.incidents?.filter((each) => each.id !== id);
  const moveTo = (day: number, timeMs: number) =>
    change({ when: { afterMs: Math.max(0, day * DAY_MS + timeMs - startMs) } });

  return (
    <fieldset className="framed simulate-incident" aria-label={label}>
      <div>
        <h3>{label}</h3>
        <p className="soft small">{happens}</p>
        {kind !== "dead-sensor" && residents.some((each) => each.id !== member) && (
          <Select
            label="Befalls"
            value={member ?? ""}
            options={[
              ...(residents.some((each) => each.id === member)
                ? []
                : [{ value: member ?? "", label: "Nobody who lives here" }]),
              ...residents.map((each) => ({ value: each.id, label: each.name })),
            ]}
            onChange={(value) => change({ member: value })}
          />
        )}
        {kind === "fall" && (
          <Select
            label="On the floor, she"
            value={incident.afterFall ?? "still"}
            options={optionsFrom(AFTER_FALL)}
            onChange={(afterFall) => change({ afterFall })}
          />
        )}
        {kind === "night-wandering" && (
          <Checkbox isOn={!!incident.goesOut} onChange={(isOn) => change({ goesOut: isOn || undefined })}>
            She goes out of the front door
          </Checkbox>
        )}
        {isLate && (
          <p className="simulate-late small">
            This is after the run ends. Play more days, under About this run.
          </p>
        )}
      </div>
      <Select
        label="When"
        value={"afterMs" in when ? "set" : "random"}
        options={WHENS}
        onChange={(value) =>
          change({ when: value === "set" ? { afterMs: SECOND_MORNING_MS } : { aWeek: 1 } })
        }
      />
      {"afterMs" in when ? (
        <div className="row">
          <NumberField
            label="Day"
            value={dayOf(atMs) - dayOf(startMs) + 1}
            min={1}
            max={LONGEST_RUN_DAYS}
            onCommit={(day) => moveTo(dayOf(startMs) + day - 1, timeOfDayMs(atMs))}
          />
          <ClockField
            label="Time"
            minute={timeOfDayMs(atMs) / MINUTE_MS}
            onCommit={(minute) => moveTo(dayOf(atMs), minute * MINUTE_MS)}
          />
        </div>
      ) : (
        <NumberField
          label="Times a week"
          value={when.aWeek}
          min={0.01}
          max={INCIDENT_LIMITS.aWeek}
          decimals={2}
          onCommit={(aWeek) => change({ when: { aWeek } })}
        />
      )}
      <NumberField
        label="Lasts"
        unit={unit.name}
        value={lastsMs / unit.ms}
        min={0.1}
        max={INCIDENT_LIMITS.lastsMs / unit.ms}
        decimals={1}
        onCommit={(amount) => change({ lastsMs: Math.round(amount * unit.ms) })}
      />
      {places ? (
        <Select
          label={kind === "fall" ? "Room" : "Sensor"}
          value={where ?? ""}
          none="Any, at random"
          options={[
            ...places.map((place) => ({ value: place.id, label: place.name })),
            ...(where && !places.some((place) => place.id === where)
              ? [{ value: where, label: "No longer there" }]
              : []),
          ]}
          onChange={(value) => change({ where: value || undefined })}
        />
      ) : (
        <span />
      )}
      <IconButton
        label="Remove this incident"
        icon={Trash2}
        onPress={() => setScenario(scenario, "remove an incident", { incidents: others })}
      />
    </fieldset>
  );
}

type Props = { resolved: ResolvedScenario<HomeScenario>; onClose: () => void };

export function IncidentsDialog({ resolved, onClose }: Props): ReactElement {
  // The run, and its copy of the scenario, follow an edit only after a moment.
  const latest = useScenario();
  const scenario = latest?.kind === "home" ? latest : resolved.scenario;
  const { site } = resolved;
  const actions = INCIDENT_KINDS.map((kind) => {
    const { member, obstacle } = whomItCanBefall(kind, resolved);
    return {
      label: INCIDENT_TRAITS[kind].label,
      hint: obstacle,
      isDisabled: !!obstacle,
      run: () => add(scenario, { kind, member }),
    };
  });
  return (
    <Dialog title="Incidents and the monitor" wide onClose={onClose} hasDone>
      <div className="row">
        <p className="soft grow">
          Make something happen, and see whether the monitor notices. It is told only what the sensors report.
        </p>
        <Menu actions={actions}>
          <Button icon={Plus}>Add an incident</Button>
        </Menu>
      </div>
      {scenario.incidents?.map((incident) => (
        <IncidentRow key={incident.id} incident={incident} scenario={scenario} site={site} />
      ))}
      <h3>The monitor</h3>
      <MonitorFields scenario={scenario} site={site} />
    </Dialog>
  );
}
