import { useState } from "preact/hooks";
import t from "#words/player/privateLinks";
import { isolate } from "../../../locales/language";
import { isUnsaved } from "../../../state/storage";
import { Sharing } from "../../../ui/Sharing";
import { OwnLink } from "../../person/OwnLink";
import { hasCookie } from "../../person/sync";
import { Order } from "../session/attempt";
import { useTournament } from "../session/context";
import { borrowedToken, pairOf, partnerOf, useRole } from "../session/identity";

/** The player's own link, and their partner's if it was this browser that entered them. */
export function PrivateLinks() {
  const { id, view, token, url } = useTournament();
  const { team = 0, player, bound, link_ended } = view.you ?? {};
  const other = player ? 0 : 1;
  const name = isolate(view.teams[team]?.players[other] ?? "");
  const partners = partnerOf(id, token);
  const [isOpen, setOpen] = useState(view.phase === "entries");
  // It may have been ended since.
  const isEnded = useRole(id, isOpen ? partners : undefined, name)?.role === "visitor";
  const isForgotten = isUnsaved(`player.${id}`) && !hasCookie();
  const [isOwnOpen, setOwnOpen] = useState(isForgotten);
  return (
    <>
      {partners && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{t.partners({ name })}</summary>
          {isEnded ? (
            <p class="muted">{t.replaced}</p>
          ) : (
            <div class="stack">
              <p class="muted">{t.send({ name })}</p>
              <Sharing
                url={`${url}#${partners}`}
                label={t.partners({ name })}
                invitation={t.invitation}
              />
            </div>
          )}
        </details>
      )}
      {isForgotten && <p class="warning">{t.unsaved}</p>}
      <details open={isOwnOpen} onToggle={({ currentTarget }) => setOwnOpen(currentTarget.open)}>
        <summary>{t.own}</summary>
        <div class="stack">
          {isOwnOpen && !borrowedToken(id, "player") && <OwnLink />}
          {bound && !link_ended && pairOf(id)[0] !== token && (
            <Order does={{ type: "end_link" }} asks={[t.ends, t.yesEnd]}>
              {t.end}
            </Order>
          )}
        </div>
      </details>
    </>
  );
}
