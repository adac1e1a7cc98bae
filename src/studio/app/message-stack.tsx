import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../controls/button";
import { Notice } from "../controls/notice";
import { Progress } from "../controls/progress";
import { dismiss, useMessages } from "../state/messages/messages";

export function MessageStack(): ReactElement {
  const { messages, work } = useMessages();
  return (
    // The attribute keeps messages readable and pressable while a dialog is open.
    <div className="message-stack" data-react-aria-top-layer="true">
      {work.map((each) => (
        <div key={each.id} className="card message-work">
          <Progress message={each.message} share={each.share} onCancel={each.cancel} />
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
              <Button
                variant="quiet"
                size="small"
                className="button-icon"
                icon={X}
                aria-label="Dismiss"
                onPress={() => dismiss(id)}
              />
            </>
          }
        >
          {text}
        </Notice>
      ))}
    </div>
  );
}
