import { words } from "../../games/shared/words";
import { elide, isolate, strings } from "../../locales/language";
import type { MemberId, Seat } from "../../protocol";
import { useTable } from "../../session/context";
import { isAway } from "./Avatar";

const t = strings(
  {
    you: "You",
    host: "Host",
    hostFor: (owner: string) => `Host for ${owner}`,
    away: "Away",
    bot: "Bot",
    sit: "Sit here",
    addBot: "Add a bot",
  },
  {
    you: "Vous",
    host: "Hôte",
    hostFor: (owner) => `Hôte à la place ${elide("de", owner)}`,
    away: "Hors ligne",
    bot: "Robot",
    sit: "M’asseoir ici",
    addBot: "Mettre un robot",
  },
);

export { t as seatWords };

/** The host's role stays its owner's while it is lent. */
export function RoleTag({ member }: { member: MemberId }) {
  const { host, owner } = useTable().view;
  if (member === (owner ?? host)?.id) return <span class="tag taker">{t.host}</span>;
  if (!owner || member !== host?.id) return null;
  return <span class="tag">{t.hostFor(isolate(owner.name))}</span>;
}

export function SeatTags({ seat }: { seat: Seat }) {
  const { view } = useTable();
  const player = view.seats[seat];
  return (
    <span class="player-tags">
      {view.you.seat === seat && <span class="tag dealer">{t.you}</span>}
      {player.id && <RoleTag member={player.id} />}
      {player.level && (
        <span class="tag">
          {t.bot} · {words.levels[player.level] ?? player.level}
        </span>
      )}
      {isAway(player) && <span class="tag away">{t.away}</span>}
    </span>
  );
}
