import { Cat, HeartHandshake, type LucideIcon, Plus, UserRound, UsersRound } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { withNewcomer } from "../../../../engine/project/edit/household";
import { householdFaults } from "../../../../engine/simulation/home/household-faults";
import type { HomeScenario } from "../../../../engine/simulation/scenario/scenario";
import type { Site } from "../../../../engine/site/site";
import { COMPANIONS, type CompanionName } from "../../../../examples/catalogue";
import { companion } from "../../../../examples/companions";
import { report } from "../../../state/messages/messages";
import { currentProject, replaceProject } from "../../../state/project/store";
import { MemberCard } from "./member-card";
import "./household.css";

const GROUPS: { title: string; icon: LucideIcon; names: CompanionName[] }[] = [
  { title: "Lives here", icon: UsersRound, names: ["partner", "working-partner", "second-resident"] },
  { title: "Comes to give care", icon: HeartHandshake, names: ["carer", "nurse"] },
  { title: "Visits", icon: UserRound, names: ["family", "neighbour", "cleaner"] },
  { title: "Pets", icon: Cat, names: ["cat", "dog"] },
];

/** Who is in the home, beside those who could be. */
export function HouseholdView({ scenario, site }: { scenario: HomeScenario; site: Site }): ReactElement {
  const faults = useMemo(() => householdFaults(site, scenario), [site, scenario]);
  const [newest, setNewest] = useState<number>();

  function add(name: CompanionName): void {
    try {
      replaceProject("add to the household", withNewcomer(currentProject(), scenario.id, companion(name)));
      setNewest(scenario.cast.length);
    } catch (error) {
      report(error);
    }
  }

  return (
    <div className="site-screen">
      <section className="site-panel" aria-label="Who is in this home">
        <header className="site-heading">
          <h2>Who is in this home</h2>
          <p className="soft">
            Everyone sets off the sensors, and the monitor is not told who. Anyone who comes upon a fall
            raises help.
          </p>
        </header>
        <div className="scrolls stack household-members">
          {scenario.cast.map((member, index) => (
            <MemberCard
              key={member.id}
              {...{ scenario, site, member }}
              isNew={index === newest}
              faults={faults.flatMap((fault) => (fault.member === member.id ? fault.message : []))}
            />
          ))}
        </div>
      </section>
      <section className="scrolls stack household-catalogue" aria-label="Add someone">
        <h2>Add someone</h2>
        <p className="soft small">Their habits are assumed, and you can change them all.</p>
        {GROUPS.map(({ title, icon: Icon, names }) => (
          <div key={title}>
            <h3 className="row">
              <Icon size={14} aria-hidden /> {title}
            </h3>
            {COMPANIONS.filter(({ name }) => names.includes(name)).map(({ name, title, summary }) => (
              <button
                key={name}
                type="button"
                className="row"
                aria-label={`Add: ${title}`}
                onClick={() => add(name)}
              >
                <span className="grow">
                  {title}
                  <small className="soft">{summary}</small>
                </span>
                <Plus size={16} aria-hidden />
              </button>
            ))}
          </div>
        ))}
      </section>
    </div>
  );
}
