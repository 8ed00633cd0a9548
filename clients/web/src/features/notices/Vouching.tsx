/** One of the table's own people says whether a claimant, whom none of them let in, is genuine. */
import { isolate, strings } from "../../locales/language";
import { Action } from "../../session/Action";
import { useTable } from "../../session/context";
import { Confirmed } from "../people/Confirmed";
import { Reminder } from "./Notice";

const t = strings(
  {
    isIt: (name: string) => `${name} came back in another browser. Is it really ${name}?`,
    yes: "Yes",
    no: "No",
    later: "Later",
  },
  {
    isIt: (name) => `${name} est de retour par un autre navigateur. Est-ce bien ${name} ?`,
    yes: "Oui",
    no: "Non",
    later: "Plus tard",
  },
);

export default function Vouching() {
  const { unvouched = [] } = useTable().view;
  return (
    <>
      {unvouched.map(({ id, name }) => (
        <Reminder key={id} topic={`vouch.${id}`} text={t.isIt(isolate(name))} dismiss={t.later}>
          <Action look="small primary" does={{ type: "vouch", member: id, yes: true }}>
            {t.yes}
          </Action>
          <Confirmed does={{ type: "vouch", member: id, yes: false }} label={t.no} />
        </Reminder>
      ))}
    </>
  );
}
