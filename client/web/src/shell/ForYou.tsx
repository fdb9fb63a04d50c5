import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PasswordSuggestion } from "../account/PasswordSuggestion";
import { t } from "../text/language";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/Page";
import { current, listInView, markRead, past } from "./news";
import type { Notice } from "./notice";

/** Heads the first page with the matches that wait for the player, and with what has happened meanwhile. */
export function ForYou(): JSX.Element {
  const words = t().notifications;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => (listInView.value = seen.at(-1)?.isIntersecting ?? false), {
      rootMargin: "-100px 0px 0px",
    });
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
      listInView.value = false;
    };
  }, []);
  return (
    <>
      <div ref={element} class="stack for-you" hidden={current.value.length + past.value.length === 0}>
        {current.value.length > 0 && (
          <Card title={words.forYou} class="current">
            <Notices notices={current.value} />
          </Card>
        )}
        {past.value.length > 0 && (
          <Card title={words.meanwhile}>
            <Notices notices={past.value} />
            <button onClick={() => markRead(past.value)}>{words.markRead}</button>
          </Card>
        )}
      </div>
      <PasswordSuggestion />
    </>
  );
}

function Notices({ notices }: { notices: Notice[] }) {
  return (
    <ul class="links">
      {notices.map(({ key, text, path }) => (
        <li key={key}>
          <a href={path}>
            <span class="text">{text}</span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
