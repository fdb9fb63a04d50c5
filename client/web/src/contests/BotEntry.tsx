import type { JSX } from "preact";
import type { Contest } from "#api/contest";
import { inviteCode } from "../account/session";
import { api } from "../api/clients";
import { useLoad } from "../api/useLoad";
import { WhenLoaded } from "../ui/Loaded";
import { Card } from "../ui/Page";
import { contestWords } from "./words";

const quote = (word: string) => (/^[\w.:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

function serverFlags(): string[] {
  const secure = location.protocol === "https:";
  return [
    `--server ${quote(`${location.hostname}:${location.port || (secure ? 443 : 80)}`)}`,
    ...(secure ? [] : ["--plaintext"]),
    ...(inviteCode.value ? [`--invite-code ${quote(inviteCode.value)}`] : []),
  ];
}

/** The command with which a program enters a contest on this server. */
export function BotEntry({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords().bot;
  const server = useLoad("server", (options) => api.server.getServer({}, options));
  return (
    <Card title={words.title} class="bot-entry">
      <p class="muted small">{contest.arena ? contestWords().arena.botHelp : words.help}</p>
      <WhenLoaded data={server}>
        {({ servesPage }) => (
          // If the server does not serve this page then `gamecli web` does, for the embedded one, which needs no address.
          <code translate={false}>
            {[
              "gamecli",
              ...(servesPage ? serverFlags() : []),
              "--name mybot",
              "bot",
              `--contest ${contest.id}`,
              "-- ./mybot",
            ].map((words, i) => [i > 0 && " ", <span>{words}</span>])}
          </code>
        )}
      </WhenLoaded>
    </Card>
  );
}
