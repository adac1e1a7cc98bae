import type { ReactElement, ReactNode } from "react";

export type Bar = { name: string; value: number; text: string };

type HeadlineProps = { title: string; bars: Bar[]; whole?: number; children: ReactNode };

export function Headline({ title, bars, whole, children }: HeadlineProps): ReactElement {
  const longest = whole ?? (Math.max(...bars.map(({ value }) => value)) || 1);
  return (
    <section className="card stack" aria-label={title}>
      <h3>{title}</h3>
      <dl className="headline-bars">
        {bars.map(({ name, value, text }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span className="headline-track">
                <span style={{ width: `${(100 * value) / longest}%` }} />
              </span>
              {text}
            </dd>
          </div>
        ))}
      </dl>
      <p className="small soft">{children}</p>
    </section>
  );
}
