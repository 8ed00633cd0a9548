import t from "#words/refusals/explain";
import reasons from "#words/refusals/reasons";
import { withValues } from "../../locales/withValues";
import type { ErrorCode, ErrorReason, Refusal } from "../../protocol";
import { server } from "../../state/server";
import { outageText } from "./outages";

type OwnCode = "old_link" | "bad_target" | "unknown";

/** A refusal in the reader's language. */
export function explain({ code, message, reason }: Partial<Refusal>): string {
  const exact = reasons[reason as ErrorReason] ?? outageText(code);
  if (exact) return exact;
  const known = withValues(t[code as ErrorCode | OwnCode], server);
  const isVague = !known || code === "not_allowed" || code === "bad_message";
  const translated = known ?? t.unknown;
  return isVague && message ? t.vague({ english: message, translated }) : translated;
}
