import type { JSX } from "preact";
import { refused, savedToken } from "../api/identity";
import { t } from "../text/language";

/** Says why the server no longer takes this browser's sign-in. */
export function RefusalBanner(): JSX.Element | null {
  if (refused.value?.token !== savedToken.value) return null;
  return (
    <p class="notice">
      {t().errors.reasons[refused.value.reason]} <a href="/account">{t().account.signIn}</a>
    </p>
  );
}
