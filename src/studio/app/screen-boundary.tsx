import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "../controls/button";
import { EmptyState } from "../controls/empty-state";
import { errorText } from "../jobs/failure";

type State = { failure?: string };

/** Keeps a screen that throws from taking the top bar, and with it Undo and Export, along. */
export class ScreenBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: errorText(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <EmptyState
        icon={CircleAlert}
        title="This screen could not be shown"
        actions={
          <>
            <Button onPress={() => this.setState({ failure: undefined })}>Try again</Button>
            {/* A script that failed to download is not asked for again until then. */}
            <Button onPress={() => location.reload()}>Reload the page</Button>
          </>
        }
      >
        Your project is safe: you can undo the last change, or export it. {this.state.failure}
      </EmptyState>
    );
  }
}
