import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorReason } from "#api/errors";
import type { Game } from "#api/rules_service";
import { useGames } from "../api/catalog";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { reasonOf } from "../api/errors";
import { playerName, session } from "../api/identity";
import { showLesson } from "../lessons/Lesson";
import type { ClockName } from "../match/clocks";
import { openMatch, startMatch } from "../match/start";
import { ClockField, OptionFields, termsOf } from "../match/TermsFields";
import { address } from "../shell/router";
import { t } from "../text/language";
import { gameText, levelName } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { Checkbox, Choice, Field, Form, textOf } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { Card, NotFound, Page, Pending } from "../ui/Page";
import { newMatchWords } from "./newMatchWords";

export function NewMatchPage({ id }: { id: string }): JSX.Element {
  const games = useGames();
  const game = games.value?.find((one) => one.id === id);
  if (!games.value) return <Pending title={newMatchWords().title} {...games} />;
  if (!game) return <NotFound text={t().errors.reasons[ErrorReason.UNKNOWN_GAME]} />;
  const { name, rules } = gameText(id);
  const load: Task = (signal) =>
    openMatch((requestId, options) => api.matches.loadMatch({ game: id, requestId }, options), signal);
  return (
    <Page title={name} narrow>
      <p class="muted">{rules ?? <span lang="en">{game.summary}</span>}</p>
      <div class="row">
        <button onClick={() => void showLesson(id)}>
          <Icon name="help" /> {t().lesson.open}
        </button>
        {session.value && (
          <Action task={load}>
            <Icon name="load" /> {newMatchWords().load}
          </Action>
        )}
      </div>
      <Card title={newMatchWords().title}>
        <NewMatchForm game={game} />
      </Card>
    </Page>
  );
}

const offeredClocks: ClockName[] = ["3+2", "5+3", "10+5", "30s", "day"];

/** The player has typed their own name as their opponent's. */
class OwnName extends Error {}

/** Returns the name of another player. CreateMatch itself would take "easy" for a machine, and "me" for two at one screen. */
async function findPlayer(name: string, signal: AbortSignal): Promise<string> {
  const { player } = await retry((options) => api.ratings.getProfile({ name }, options), signal);
  if (!player || player.name === playerName.value) throw new OwnName();
  return player.name;
}

function NewMatchForm({ game }: { game: Game }) {
  const words = newMatchWords();
  const solo = game.seatCount === 1;
  const { searchParams } = address.value;
  const [guest, setGuest] = useState(searchParams.get("vs") ?? "");
  const [against, setAgainst] = useState(guest ? "player" : "machine");
  const [level, setLevel] = useState("easy");
  const [seat, setSeat] = useState("1");
  const [wantsRated, setRated] = useState(searchParams.has("rated"));
  const oneScreen = !solo && against === "me";
  const rated = wantsRated && !oneScreen;
  const firstClock = !rated ? "default" : solo || against === "machine" ? "day" : "5+3";

  const submit = async (data: FormData, signal: AbortSignal) => {
    const opponent = solo ? "" : against === "machine" ? level : against === "player" ? await findPlayer(guest, signal) : against;
    const request = {
      game: game.id,
      opponent,
      rated,
      seat: Number(textOf(data, "seat")),
      isPublic: data.has("public"),
      ...termsOf(data),
    };
    return startMatch(game.id, (requestId, options) => api.matches.createMatch({ ...request, requestId }, options), signal);
  };
  const explainError = (error: unknown) => {
    if (error instanceof OwnName) return words.ownName;
    const reason = reasonOf(error);
    if (rated && !solo && against === "machine") {
      if (reason === ErrorReason.LIMIT_EXCEEDED) return words.tooManyRated;
      if (reason === ErrorReason.NOT_ALLOWED) return words.unratedMachines;
    }
    if ([ErrorReason.NOT_ALLOWED, ErrorReason.INVALID_REQUEST].includes(reason) && against === "player")
      return words.cannotInvite;
    return undefined;
  };
  return (
    <Form label={words.start} submit={submit} explainError={explainError}>
      {!solo && (
        <Choice
          legend={words.opponent}
          name="against"
          options={Object.entries(words.opponents)}
          value={against}
          onChange={setAgainst}
        />
      )}
      {!solo && against === "machine" && (
        <Choice
          legend={words.level}
          name="level"
          options={game.levels.map((one) => [one, levelName(one)])}
          value={level}
          onChange={setLevel}
        />
      )}
      {!solo && against === "player" && (
        <Field label={words.player}>
          <input
            name="player"
            required
            value={guest}
            onInput={(event) => setGuest(event.currentTarget.value)}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </Field>
      )}
      {!solo && !oneScreen && (
        <Choice
          legend={words.seat}
          name="seat"
          options={rated ? [["0", words.drawnSeat]] : Object.entries(words.seats)}
          value={rated ? "0" : seat}
          onChange={setSeat}
        />
      )}
      <div class="fields">
        <OptionFields game={game} fixed={rated} />
        <ClockField names={[firstClock, ...offeredClocks.filter((name) => name !== firstClock)]} />
      </div>
      <div hidden={oneScreen}>
        <Checkbox
          name="rated"
          label={words.rated}
          help={solo ? words.ratedSoloHelp : words.ratedHelp}
          checked={wantsRated}
          onChange={setRated}
        />
      </div>
      <Checkbox name="public" label={words.public} help={words.publicHelp} />
    </Form>
  );
}
