import type { JSX } from "preact";
import { ErrorReason } from "#api/errors";
import { refusal } from "../api/identity";
import { t } from "../text/language";
import { Action } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { dismissedRefusal, signingIn } from "./session";

/** Says why the server no longer takes this browser's sign-in. */
export function RefusalBanner(): JSX.Element | null {
  const [reason, words] = [refusal.value, t().account];
  if (reason === undefined || signingIn.value || dismissedRefusal.value === String(reason)) return null;
  const dismiss = () => (dismissedRefusal.value = String(reason));
  return (
    <div class="notice row spread">
      <p>
        {reason === ErrorReason.INVALID_TOKEN ? words.signedOut : t().errors.reasons[reason]}{" "}
        {reason === ErrorReason.INVALID_TOKEN && <a href="/account">{words.signIn}</a>}
      </p>
      {reason === ErrorReason.INVALID_TOKEN && <button onClick={dismiss}>{t().common.close}</button>}
      {reason === ErrorReason.BANNED && (
        <Action task={async () => (await confirm(words.giveUp, words.giveUpText, words.giveUp)) && dismiss()}>
          {words.giveUp}
        </Action>
      )}
    </div>
  );
}
