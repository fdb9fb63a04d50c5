import type { JSX, RefObject } from "preact";
import { signingIn } from "../account/session";
import { soundOn, switchSound } from "../alerts/sound";
import { playerName } from "../api/identity";
import { search } from "../home/search";
import { language, switchLanguage, t } from "../text/language";
import { Icon } from "../ui/Icon";
import { toastError } from "../ui/Toasts";
import { Message, message } from "./Message";
import { address } from "./router";
import { switchTheme, theme } from "./theme";

export function Header({ skipTo }: { skipTo: RefObject<HTMLElement | null> }): JSX.Element {
  const current = (path: string) => (address.value.pathname === path ? "page" : undefined);
  const other = language.value === "en" ? { code: "es", name: "Español" } : { code: "en", name: "English" };
  const waiting = search.value;
  return (
    <header class={message.value ? "has-message" : waiting && "has-message has-search"}>
      <button class="skip" onClick={() => skipTo.current?.focus()}>
        {t().shell.skip}
      </button>
      <nav>
        <a href="/" class="logo" aria-current={current("/")}>
          <img src="/assets/icon.svg" alt="" width={26} height={26} />
          <span class="wide-only">gamesd</span>
        </a>
        <a href="/contests" aria-current={current("/contests")}>
          {t().contests.title}
        </a>
        <a href="/leaders" aria-current={current("/leaders")}>
          {t().leaders.link}
        </a>
      </nav>
      <Message />
      {waiting && !message.value && <waiting.Message pool={waiting.pool} />}
      <button class="plain sound" aria-label={t().shell.sound} aria-pressed={soundOn.value} onClick={switchSound}>
        <Icon name={soundOn.value ? "sound" : "muted"} />
      </button>
      <button class="plain" lang={other.code} onClick={() => void switchLanguage().catch(toastError)}>
        <span class="wide-only">{other.name}</span>
        <span class="narrow-only" aria-hidden>
          {other.code.toUpperCase()}
        </span>
      </button>
      <button class="plain" aria-label={theme.value === "dark" ? t().shell.light : t().shell.dark} onClick={switchTheme}>
        <Icon name={theme.value === "dark" ? "sun" : "moon"} />
      </button>
      <a href="/account" class="button plain" aria-current={current("/account")}>
        <Icon name="person" />
        <bdi class="wide-only">{playerName.value || (signingIn.value ? t().common.loading : t().account.signIn)}</bdi>
      </a>
    </header>
  );
}
