import type { JSX } from "preact";
import { refusal } from "../api/identity";
import { t } from "../text/language";
import { signingIn } from "./session";

/** Says why the server no longer takes this browser's sign-in. */
export function RefusalBanner(): JSX.Element | null {
  if (refusal.value === undefined || signingIn.value) return null;
  return (
    <p class="notice">
      {t().errors.reasons[refusal.value]} <a href="/account">{t().account.signIn}</a>
    </p>
  );
}
