import { BellRing, CircleCheck, CircleDot, CircleX, HandHelping } from "lucide-react";
import { type ReactElement, useState } from "react";
import { formatCount } from "../../../engine/text";
import { Button } from "../../controls/button";
import { formatDayAndTime } from "../timeline/clock";
import type { Moment } from "./moments";
import "./moments.css";

type Props<Each> = { moments: Each[]; runStartMs: number; empty: string; onChoose: (moment: Each) => void };

const ICONS = { good: CircleCheck, found: HandHelping, bad: CircleX, warning: BellRing, plain: CircleDot };
const A_PAGE = 50;

export function MomentList<Each extends Moment>({
  moments,
  runStartMs,
  empty,
  onChoose,
}: Props<Each>): ReactElement {
  const [shown, setShown] = useState(A_PAGE);
  if (moments.length === 0) return <p className="soft">{empty}</p>;
  return (
    <ul className="plain-list moment-list">
      {moments.slice(0, shown).map((moment, index) => {
        const Icon = ICONS[moment.tone];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state
          <li key={index}>
            <button type="button" data-tone={moment.tone} onClick={() => onChoose(moment)}>
              <Icon size={16} aria-hidden />
              <span className="grow">
                <strong>{moment.title}</strong> <span className="soft">{moment.detail}</span>
              </span>
              <time>{formatDayAndTime(moment.atMs, runStartMs)}</time>
            </button>
          </li>
        );
      })}
      {moments.length > shown && (
        <li>
          <Button size="small" variant="quiet" onPress={() => setShown(shown + 4 * A_PAGE)}>
            Show more of the {formatCount(moments.length)}
          </Button>
        </li>
      )}
    </ul>
  );
}
