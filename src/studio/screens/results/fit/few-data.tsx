import type { ReactElement, ReactNode } from "react";
import { FEWEST_TO_KNOW } from "../../../../engine/analysis/fit/support";
import type { TrustReport } from "../../../../engine/analysis/fit/trust";
import { BroaderTasks } from "./broader-tasks";
import { type Statement, supportSentences } from "./support-sentences";

export function FewData({ report }: { report: TrustReport }): ReactNode {
  const support = supportSentences(report);
  if (!support) return null;
  return (
    <div className="results-row">
      <Statements title="Well supported, though the data are few" statements={support.firm}>
        {support.firm.length === 0 && (
          <p>
            Nothing yet: that takes at least {FEWEST_TO_KNOW} {report.compared.noun}s.
          </p>
        )}
      </Statements>
      <Statements title="Not well supported" statements={support.weak}>
        <BroaderTasks offers={report.fewData?.broaderTasks ?? []} />
      </Statements>
    </div>
  );
}

type Props = { title: string; statements: Statement[]; children: ReactNode };

function Statements({ title, statements, children }: Props): ReactElement {
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      {statements.map(({ lead, text }) => (
        <p key={lead} className="statement">
          <strong>{lead}:</strong> {text}
        </p>
      ))}
      {children}
    </section>
  );
}
