import { createRef, type ReactNode, use } from "react";
import { useTabPanel } from "react-aria";
import { TabListStateContext } from "react-aria-components";

/** Given the real element, the hook would search it for something to focus at every change inside, forcing a layout. */
const UNWATCHED = createRef<HTMLElement>();

/** One that `scrolls` is a stop for the Tab key, so that the keyboard can scroll it. */
type Props = { className: string; scrolls?: boolean; children: ReactNode };

/** The panel of whichever tab is chosen. */
export function TabPane({ className, scrolls, children }: Props): ReactNode {
  const state = use(TabListStateContext);
  const { tabPanelProps } = useTabPanel({}, state, UNWATCHED);
  // `Tabs` first renders its children without a state, to collect the tabs.
  if (!state) return null;
  return (
    <div key={state.selectedKey} {...tabPanelProps} className={className} tabIndex={scrolls ? 0 : undefined}>
      {children}
    </div>
  );
}
