import t from "#words/table/leave";
import { Link } from "../../browser/router";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";

/** The logo is within a slip of the finger, so in the middle of a hand it asks first. */
export function Leave() {
  const { open } = useTable();
  return (
    <>
      <p>{t.effect}</p>
      <Action look="primary" does={() => open()}>
        {t.stay}
      </Action>
      <Link href="/" class="button">
        {t.leave}
      </Link>
    </>
  );
}
