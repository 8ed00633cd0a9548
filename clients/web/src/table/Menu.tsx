import { HistoryLink } from "../history/HistoryLink";
import { strings } from "../language";
import { isBorrowed } from "../net/identity";
import { OtherPlaces } from "../people/Identities";
import { prefer, preferences } from "../state/preferences";
import { Toggle } from "../ui/fields";
import { Icon, type IconName } from "../ui/Icon";
import { LanguageSwitch } from "../ui/Page";
import { Action } from "./Action";
import { Assists } from "./Assists";
import { type DialogName, inMatch, isSeated, isTrusted, useTable } from "./context";
import { titles } from "./Dialogs";

const t = strings(
  {
    sound: "Sounds",
    fourColours: "Four-colour deck",
    large: "Large cards and text",
    language: "Language",
  },
  {
    sound: "Sons",
    fourColours: "Jeu à quatre couleurs",
    large: "Grandes cartes, grand texte",
    language: "Langue",
  },
);

export default function Menu() {
  const { view, open, connection } = useTable();
  const { sound, fourColours } = preferences.value;
  const item = (name: DialogName, icon: IconName) => (
    <Action look="menu-item" does={() => open(name)}>
      <Icon name={icon} /> {titles[name]}
    </Action>
  );
  return (
    <>
      <div class="menu">
        {!view.fixture && item("invite", "share")}
        {item("rules", "book")}
        {!view.fixture && item("options", "sliders")}
        {view.phase !== "lobby" && item("sheet", "sheet")}
        <HistoryLink look="menu-item" />
        {!(view.fixture && isSeated(view)) && item("name", "people")}
        {(isSeated(view) || view.you.host) &&
          !isBorrowed(connection.id) &&
          item("moveSeat", "link")}
        {isTrusted(view) && inMatch(view) && !view.fixture && item("abandon", "close")}
        {item("privacy", "eye")}
        <OtherPlaces connection={connection} look="menu-item" />
      </div>
      <div>
        <Toggle label={t.sound} value={sound} onChange={(sound) => prefer({ sound })} />
        <Toggle
          label={t.fourColours}
          value={fourColours}
          onChange={(fourColours) => prefer({ fourColours })}
        />
        <Toggle
          label={t.large}
          value={preferences.value.large}
          onChange={(large) => prefer({ large })}
        />
        {isSeated(view) && <Assists />}
        <p class="field">
          {t.language} <LanguageSwitch />
        </p>
      </div>
    </>
  );
}
