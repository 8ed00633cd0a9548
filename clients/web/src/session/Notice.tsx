import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import common from "#words/ui/common";
import { recallInTab, rememberInTab } from "../state/storage";
import { Action } from "./Action";
import { useTable } from "./context";

interface Props {
  text: string;
  details?: string[];
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Notice({ text, details, children }: Props) {
  return (
    <div class="notice">
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
      {details && (
        <ul>
          {details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface ReminderProps {
  topic: string;
  /** There is none while the reminder does not apply. */
  text?: string | false;
  dismiss?: string;
  children?: ComponentChildren;
}

/** A notice that can be put away, through reloads too, until the next time that it applies. */
export function Reminder({ topic, text, dismiss = common.ok, children }: ReminderProps) {
  const key = `read.${useTable().id}.${topic}`;
  const [, show] = useState({});
  useEffect(() => {
    if (!text) rememberInTab(key, undefined);
  }, [key, text]);
  if (!text || recallInTab(key)) return null;
  function putAway() {
    rememberInTab(key, true);
    show({});
  }
  return (
    <Notice text={text}>
      {children}
      <Action does={putAway}>{dismiss}</Action>
    </Notice>
  );
}
