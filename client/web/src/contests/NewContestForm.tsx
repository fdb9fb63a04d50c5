import { durationFromMs } from "@bufbuild/protobuf/wkt";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "#api/rules_service";
import { ensureName } from "../account/NameForm";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { randomId } from "../api/identity";
import { ClockField, OptionFields, termsOf } from "../match/TermsFields";
import { navigate, paths } from "../shell/router";
import { t } from "../text/language";
import { gameName, levelName } from "../text/names";
import { Checkbox, Choice, Field, Form, textOf } from "../ui/Form";
import { contestWords } from "./words";

/** The machines that an arena starts with, so that nobody sits out for want of an opponent. */
const arenaLevels = ["easy", "medium", "hard"];

export function NewContestForm({ games }: { games: Game[] }): JSX.Element {
  const words = contestWords();
  const [id, setId] = useState(games.find(({ seatCount }) => seatCount > 1)?.id ?? "");
  const game = games.find((one) => one.id === id);
  const forTwo = game?.seatCount === 2;
  const [format, setFormat] = useState("all");
  const arena = forTwo && format === "arena";
  const [ticked, setTicked] = useState<string[]>();
  const levels = ticked ?? (arena ? arenaLevels : []);

  const submit = async (data: FormData, signal: AbortSignal) => {
    if (!(await ensureName())) return;
    const request = {
      game: id,
      title: textOf(data, "title"),
      ...(arena ? { arena: durationFromMs(60_000 * Number(textOf(data, "minutes"))) } : { deals: Number(textOf(data, "deals")) }),
      levels: data.getAll("levels") as string[],
      isPublic: data.has("public"),
      requestId: randomId(),
      ...termsOf(data),
    };
    const { contest } = await retry((options) => api.contests.createContest(request, options), signal);
    if (contest) navigate(paths.contest(contest.id));
  };
  return (
    <Form label={words.open} submit={submit}>
      <Field label={words.titleField}>
        <input name="title" maxLength={100} autocomplete="off" />
      </Field>
      <Choice
        legend={t().terms.game}
        name="game"
        options={games.map((one) => [one.id, gameName(one.id)])}
        value={id}
        onChange={setId}
      />
      {forTwo && (
        <>
          <Choice
            legend={words.format}
            name="format"
            options={[
              ["all", words.allPlayAll],
              ["arena", t().contests.arena],
            ]}
            value={format}
            onChange={setFormat}
          />
          <p class="muted small">{arena ? words.arena.help : words.allPlayAllHelp}</p>
        </>
      )}
      <div class="fields">
        {game && <OptionFields game={game} standard />}
        <ClockField names={["30s", "10s", "3+2", "5+3", "10+5"]} />
        {arena ? (
          <Field key="minutes" label={words.arena.minutes}>
            <input name="minutes" type="number" inputMode="numeric" required min={1} max={1440} defaultValue={60} />
          </Field>
        ) : (
          <Field key="deals" label={words.deals}>
            <input name="deals" type="number" inputMode="numeric" required min={1} max={50} defaultValue={2} />
          </Field>
        )}
      </div>
      {!arena && <p class="muted small">{forTwo ? words.dealsHelp : words.soloDealsHelp}</p>}
      <fieldset class="row">
        <legend>{(arena ? words.arena : words).machines}</legend>
        {game?.levels.map((level) => (
          <Checkbox
            key={level}
            name="levels"
            value={level}
            label={levelName(level)}
            checked={levels.includes(level)}
            onChange={(on) => setTicked(on ? [...levels, level] : levels.filter((one) => one !== level))}
          />
        ))}
      </fieldset>
      <Checkbox name="public" label={words.makePublic} />
    </Form>
  );
}
