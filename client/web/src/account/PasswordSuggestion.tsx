import type { JSX } from "preact";
import { signedIn } from "../api/identity";
import { stored } from "../api/stored";
import { finished } from "../shell/notifications";
import { t } from "../text/language";

/** The name of the player who has said no. */
const declinedBy = stored("passwordDeclinedBy");

/** Suggests a password to a player who has none, once they have the result of a rated match or a contest's game to lose. */
export function PasswordSuggestion(): JSX.Element | null {
  const [player, words] = [signedIn.value, t().account];
  const hasResult = finished.value.some(({ rated, contestId, outcome }) => (rated || contestId) && outcome?.results.length);
  if (!hasResult || !player || player.hasPassword || player.shared || declinedBy.value === player.name) return null;
  return (
    <div class="notice row spread">
      <p>
        {words.suggestion} <a href="/account">{words.setPassword}</a>
      </p>
      <button onClick={() => (declinedBy.value = player.name)}>{words.noThanks}</button>
    </div>
  );
}
