"use client";

import { useEffect, useState, type ReactNode } from "react";
import { MINUTE } from "@/lib/model/time";
import { ActionButton } from "../_ui/actions/action-button";
import { useBrowser } from "../_ui/browser/use-browser";
import { canPush, currentSubscription, startPush, stopPush } from "./push";

export function PushSwitch({ endpoints }: { endpoints: string[] }): ReactNode {
  const isPossible = useBrowser(canPush, true);
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    void currentSubscription().then((subscription) =>
      setOn(endpoints.includes(subscription?.endpoint ?? "")),
    );
  }, [endpoints]);

  if (!isPossible) {
    return (
      <p className="text-sm text-faded">
        This browser cannot show notifications here. On an iPhone, add Postcards to the home screen first, and
        sign in there.
      </p>
    );
  }
  return (
    <>
      <p className="text-sm">
        {isOn ? "This device is notified, in place of mail." : "A notification can take the place of mail."}{" "}
        If it can no longer be reached, mail comes again.
      </p>
      {/* The browser asks for permission first, and its owner may take her time. */}
      <ActionButton patience={5 * MINUTE} act={isOn ? stopPush : startPush} onDone={() => setOn(!isOn)}>
        {isOn ? "Stop notifying this device" : "Notify this device"}
      </ActionButton>
    </>
  );
}
