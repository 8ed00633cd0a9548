import { isolate, strings } from "../../locales/language";
import type { Deed } from "../../protocol";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { settings } from "../lobby/Options";
import { Notice } from "./Notice";

const t = strings(
  {
    meanwhile: "While you were away:",
    deeds: {
      options: (by: string, what: string) => `${by} changed the options${what && ` (${what})`}.`,
      removed: (by: string, name: string) => `${by} removed ${name || "a spectator"}.`,
      freed_seat: (by: string) => `${by} freed your seat.`,
      seats: (by: string) => `${by} changed the seats or the bots.`,
      started_match: (by: string) => `${by} started a match.`,
    },
  },
  {
    meanwhile: "Pendant votre absence :",
    deeds: {
      options: (by, what) => `${by} a changé les options${what && ` (${what})`}.`,
      removed: (by, name) => `${by} a exclu ${name || "un spectateur"}.`,
      freed_seat: (by) => `${by} a libéré votre place.`,
      seats: (by) => `${by} a changé les places ou les robots.`,
      started_match: (by) => `${by} a lancé une partie.`,
    },
  },
);

function told({ by, did, name = "", options = {} }: Deed): string | undefined {
  const what = did === "options" ? settings(options).join(", ") : name && isolate(name);
  return t.deeds[did]?.(isolate(by), what);
}

/** What was done with the host's role while its owner was away. */
export default function Meanwhile() {
  const { view } = useTable();
  const { meanwhile = [] } = view.you;
  return (
    <Notice
      text={t.meanwhile}
      details={[...new Set(meanwhile.flatMap((deed) => told(deed) ?? []))]}
    >
      <Action does={{ type: "noted", only: "meanwhile" }}>OK</Action>
    </Notice>
  );
}
