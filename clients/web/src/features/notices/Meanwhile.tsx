import t from "#words/notices/meanwhile";
import common from "#words/ui/common";
import { isolate } from "../../locales/language";
import type { HostAction } from "../../protocol";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Notice } from "../../session/Notice";
import { settings } from "../lobby/Options";

function told({ by: doer, did, name, options = {} }: HostAction): string {
  const [by, what] = [isolate(doer), settings(options).join(", ")];
  if (did === "options" && what) return t.changed({ by, what });
  if (did === "removed" && name) return t.removed({ by, name: isolate(name) });
  return t.deeds[did]({ by });
}

/** What was done with the host's role while its owner was away. */
export default function Meanwhile() {
  const { view } = useTable();
  const { meanwhile = [] } = view.you;
  return (
    <Notice text={t.meanwhile} details={[...new Set(meanwhile.map(told))]}>
      <Action does={{ type: "noted", only: "meanwhile" }}>{common.ok}</Action>
    </Notice>
  );
}
