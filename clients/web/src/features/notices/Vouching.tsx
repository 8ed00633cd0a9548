/** One of the table's own people says whether a claimant, whom none of them let in, is genuine. */

import t from "#words/notices/vouching";
import common from "#words/ui/common";
import { isolate } from "../../locales/language";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Reminder } from "../../session/Notice";
import { Confirmed } from "../people/Confirmed";

export default function Vouching() {
  const { unvouched = [] } = useTable().view;
  return unvouched.map(({ id, name }) => (
    <Reminder
      key={id}
      topic={`vouch.${id}`}
      text={t.isIt({ name: isolate(name) })}
      dismiss={t.later}
    >
      <Action look="small primary" does={{ type: "vouch", member: id, yes: true }}>
        {common.yes}
      </Action>
      <Confirmed does={{ type: "vouch", member: id, yes: false }} label={common.no} />
    </Reminder>
  ));
}
