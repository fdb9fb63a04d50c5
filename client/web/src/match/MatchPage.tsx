import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { MatchState, Permission } from "#api/match";
import { playerName, session } from "../api/identity";
import { useContestMatch } from "../contests/useContestMatch";
import { contestChanges } from "../shell/notifications";
import { t } from "../text/language";
import { onDemand } from "../ui/onDemand";
import { Pending } from "../ui/Page";
import { Feed } from "./feed";
import { LiveMatch } from "./LiveMatch";
import { Waiting } from "./Waiting";
import { Sender } from "./sender";
import "./layout.css";
import "./panel.css";

const Replay = onDemand(async () => (await import("../replay/Replay")).Replay);

/** A match: to play, join, watch or replay, whichever applies. */
export function MatchPage({ id }: { id: string }): JSX.Element {
  const { feed, sender, leave } = useMemo(() => {
    const [feed, abort] = [new Feed(id), new AbortController()];
    return { feed, sender: new Sender(feed, abort.signal), leave: () => abort.abort() };
  }, [id]);
  useEffect(() => leave, [leave]);

  // What the stream says depends on who asks.
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((n) => n + 1);
  const [player, name] = [session.value, playerName.value];
  // A contest's end allows the review, and sends no event.
  const contests = feed.latest.value?.outcome && feed.latest.value.contestId ? contestChanges.value : undefined;
  useEffect(() => {
    const abort = new AbortController();
    feed.start(abort.signal);
    return () => abort.abort();
  }, [feed, player, name, attempt, contests]);

  const shown = feed.shown.value;
  const over = shown?.match.state === MatchState.OVER;
  useContestMatch(shown?.match.contestId ?? "");

  // A match that ends on screen keeps its last board until the viewer asks for the replay.
  const seenLive = useRef(false);
  const [replaying, setReplaying] = useState(false);
  seenLive.current ||= shown !== undefined && !over;

  const couldJoin = useRef(false);
  couldJoin.current ||= shown?.match.allowed.includes(Permission.JOIN) ?? false;

  const error = feed.error.value;
  if (!shown || error !== undefined) return <Pending title={t().match.title} error={error} reload={reload} />;
  if (shown.match.state === MatchState.WAITING) return <Waiting match={shown.match} sender={sender} />;
  if (over && shown.match.moveCount > 0 && (replaying || !seenLive.current))
    return <Replay match={shown.match} focus={replaying} />;
  return <LiveMatch shown={shown} sender={sender} missedSeat={couldJoin.current} onReplay={() => setReplaying(true)} />;
}
