import { createRef, type ReactNode, use } from "react";
import { useTabPanel } from "react-aria";
import { TabListStateContext, TabsContext } from "react-aria-components";

/** Given the real element, the hook would search it for something to focus at every change inside, forcing a layout. */
const UNWATCHED = createRef<HTMLElement>();

/** One that `scrolls` is a stop for the Tab key, so that the keyboard can scroll it. */
type Props = { className: string; scrolls?: boolean; children: ReactNode };

/** The panel of whichever tab is chosen. */
export function TabPane(props: Props): ReactNode {
  // `Tabs` first renders its children without a state, to collect the tabs.
  const chosen = use(TabListStateContext)?.selectedKey;
  // The hook keeps the first id it makes, so each tab needs a pane of its own.
  return chosen != null && <Pane key={chosen} {...props} />;
}

function Pane({ className, scrolls, children }: Props): ReactNode {
  const { tabPanelProps } = useTabPanel({}, use(TabListStateContext), UNWATCHED);
  return (
    <div {...tabPanelProps} className={className} tabIndex={scrolls ? 0 : undefined}>
      {/* Tabs inside the pane would otherwise take these tabs for their own. */}
      <TabsContext value={null}>
        <TabListStateContext value={null}>{children}</TabListStateContext>
      </TabsContext>
    </div>
  );
}
