import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RefusalBanner } from "../account/RefusalBanner";
import { signingIn } from "../account/session";
import { awaitsGame } from "../alerts/waiting";
import { HomePage } from "../home/HomePage";
import { MatchPage } from "../match/MatchPage";
import { t } from "../text/language";
import { Announcer } from "../ui/Announcer";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Loaded";
import { onDemand } from "../ui/onDemand";
import { NotFound } from "../ui/Page";
import { useWakeLock } from "../ui/wakeLock";
import { Header } from "./Header";
import { address } from "./router";
import "./shell.css";

const AccountPage = onDemand(async () => (await import("../account/AccountPage")).AccountPage);
const ContestPage = onDemand(async () => (await import("../contests/screens")).ContestPage);
const ContestsPage = onDemand(async () => (await import("../contests/screens")).ContestsPage);
const NewMatchPage = onDemand(async () => (await import("../home/NewMatchPage")).NewMatchPage);
const LeadersPage = onDemand(async () => (await import("../ratings/LeadersPage")).LeadersPage);
const ProfilePage = onDemand(async () => (await import("../ratings/ProfilePage")).ProfilePage);

/** The handler in web.go lists these too, so that it can answer 404 for any other path. */
const screens: [RegExp, (part: string) => JSX.Element][] = [
  [/^\/$/, () => <HomePage />],
  [/^\/new\/([^/]+)$/, (game) => <NewMatchPage id={game} />],
  [/^\/m\/([^/]+)$/, (id) => <MatchPage id={id} />],
  [/^\/contests$/, () => <ContestsPage />],
  [/^\/c\/([^/]+)$/, (id) => <ContestPage id={id} />],
  [/^\/leaders$/, () => <LeadersPage />],
  [/^\/p\/([^/]+)$/, (name) => <ProfilePage name={name} />],
  [/^\/account$/, () => <AccountPage />],
];

function screenAt(path: string): JSX.Element {
  for (const [pattern, screen] of screens) {
    const found = pattern.exec(path);
    // Unlike decodeURIComponent, URLSearchParams decodes any text without throwing.
    if (found) return screen(new URLSearchParams(`part=${found[1] ?? ""}`).get("part") ?? "");
  }
  return <NotFound text={t().errors.noPage} />;
}

export function App(): JSX.Element {
  const path = address.value.pathname;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  // After a change of screen, the keyboard and a screen reader go on from its top.
  useEffect(() => {
    if (shown.current !== path) main.current?.focus({ preventScroll: true });
    shown.current = path;
  }, [path]);
  useWakeLock(awaitsGame.value);
  return (
    <>
      <Header skipTo={main} />
      <main key={path} ref={main} tabIndex={-1}>
        <div role="status">
          <RefusalBanner />
        </div>
        {signingIn.value ? <Loading /> : screenAt(path)}
      </main>
      <footer>
        <a href="/assets/licenses.txt" target="_blank">
          {t().shell.licences}
        </a>
      </footer>
      <Dialog />
      <Announcer />
    </>
  );
}
