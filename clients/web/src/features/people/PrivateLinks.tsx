/** Opening a link that leads to one seat, in a browser that has another. */
import t from "#words/people/privateLinks";
import { isolate } from "../../locales/language";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";

/** The question that a private link raises in a browser which has a place already. */
export function PrivateLink() {
  const { view, connection, open } = useTable();
  const { offered } = connection.value;
  const name = isolate(view.you.name);
  return (
    <>
      <p>{t.already({ name })}</p>
      <p>{t.kept({ name })}</p>
      <Action look="primary" does={() => open()}>
        {t.stay({ name })}
      </Action>
      <Action look="" does={() => offered && connection.become(offered)}>
        {t.use}
      </Action>
    </>
  );
}
