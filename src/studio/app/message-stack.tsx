import type { ReactElement } from "react";
import { Button, CloseButton } from "../controls/button";
import { Notice } from "../controls/notice";
import { Progress } from "../controls/progress";
import { useRunningJobs } from "../jobs/job";
import { dismiss, useMessages } from "../state/messages/messages";

export function MessageStack(): ReactElement {
  const { messages } = useMessages();
  const jobs = useRunningJobs();
  return (
    // The attribute keeps messages readable and pressable while a dialog is open.
    <div className="stack message-stack" data-react-aria-top-layer="true">
      {Object.entries(jobs).map(([id, running]) => (
        <div key={id} className="card message-work">
          <Progress {...running} />
        </div>
      ))}
      {messages.map(({ id, tone, text, action }) => (
        <Notice
          key={id}
          tone={tone}
          actions={
            <>
              {action && (
                <Button
                  size="small"
                  onPress={() => {
                    dismiss(id);
                    action.run();
                  }}
                >
                  {action.label}
                </Button>
              )}
              <CloseButton size="small" label="Dismiss" onPress={() => dismiss(id)} />
            </>
          }
        >
          {text}
        </Notice>
      ))}
    </div>
  );
}
