import { ChevronDown, Plus } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, DeleteButton } from "../../controls/button";
import "./world.css";

type Props<Item> = {
  /** "effect": it names the buttons. */
  noun: string;
  addLabel: string;
  items: Item[];
  /** What a new one starts as. Without it, none can be added. */
  fresh: Item | undefined;
  onChange: (items: Item[]) => void;
  summary: (item: Item) => ReactNode;
  children: (item: Item, change: (item: Item) => void) => ReactNode;
};

/** Items that read as sentences. One at a time opens into the controls behind it. */
export function CardList<Item>({
  noun,
  addLabel,
  items,
  fresh,
  onChange,
  summary,
  children,
}: Props<Item>): ReactElement {
  const [open, setOpen] = useState(-1);
  function replace(changed: Item[], opened: number): void {
    onChange(changed);
    setOpen(opened);
  }
  return (
    <div className="world-cards">
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: they have no identity but their order
        <div key={index} className="framed world-card">
          <header>
            <button
              type="button"
              className="row grow"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? -1 : index)}
            >
              <span className="grow">{summary(item)}</span>
              <ChevronDown size={15} aria-hidden />
            </button>
            <DeleteButton
              label={`Delete this ${noun}`}
              onPress={() => replace(items.toSpliced(index, 1), -1)}
            />
          </header>
          {index === open && (
            <div className="world-card-body">
              {children(item, (changed) => onChange(items.with(index, changed)))}
            </div>
          )}
        </div>
      ))}
      {fresh && (
        <Button size="small" icon={Plus} onPress={() => replace([...items, fresh], items.length)}>
          {addLabel}
        </Button>
      )}
    </div>
  );
}
