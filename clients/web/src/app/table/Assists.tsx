import { useState } from "preact/hooks";
import { allowNotifications, canNotify } from "../../browser/alerts";
import { strings } from "../../locales/language";
import { prefer, preferences } from "../../state/preferences";
import { Toggle } from "../../ui/fields";

const t = strings(
  {
    forced: "Play forced cards for me",
    notify: "Notify me on my turn",
    blocked: "This browser did not allow it. See its settings for this site.",
  },
  {
    forced: "Jouer mes cartes forcées",
    notify: "Me prévenir à mon tour",
    blocked: "Ce navigateur ne l’a pas permis. Voyez ses réglages pour ce site.",
  },
);

/** What the page may do for a player, as switches in the menu. */
export function Assists() {
  return (
    <>
      <Toggle
        label={t.forced}
        value={preferences.value.playForced}
        onChange={(playForced) => prefer({ playForced })}
      />
      <NotifySwitch label={t.notify} />
    </>
  );
}

export function NotifySwitch({ label }: { label: string }) {
  const [attempt, setAttempt] = useState<"asking" | "blocked" | undefined>(undefined);
  async function switchNotify(wanted: boolean) {
    setAttempt(wanted ? "asking" : undefined);
    const isOn = wanted && (await allowNotifications().catch(() => false));
    prefer({ notify: isOn });
    setAttempt(wanted && !isOn ? "blocked" : undefined);
  }
  if (!canNotify) return null;
  return (
    <Toggle
      label={label}
      detail={attempt === "blocked" ? t.blocked : undefined}
      value={
        attempt === "asking" || (preferences.value.notify && Notification.permission === "granted")
      }
      onChange={switchNotify}
    />
  );
}
