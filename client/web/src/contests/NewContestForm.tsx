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

export function NewContestForm({ games }: { games: Game[] }): JSX.Element {
  const words = t().contests;
  const [id, setId] = useState(games.find(({ seatCount }) => seatCount > 1)?.id ?? "");
  const game = games.find((one) => one.id === id);

  const submit = async (data: FormData, signal: AbortSignal) => {
    if (!(await ensureName())) return;
    const request = {
      game: id,
      title: textOf(data, "title"),
      deals: Number(textOf(data, "deals")),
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
      <div class="fields">
        {game && <OptionFields game={game} standard />}
        <ClockField names={["30s", "10s", "3+2", "5+3", "10+5"]} />
        <Field label={words.deals}>
          <input name="deals" type="number" inputMode="numeric" required min={1} max={50} defaultValue={2} />
        </Field>
      </div>
      <p class="muted small">{game?.seatCount === 1 ? words.soloDealsHelp : words.dealsHelp}</p>
      <fieldset class="row">
        <legend>{words.machines}</legend>
        {game?.levels.map((level) => (
          <Checkbox key={level} name="levels" value={level} label={levelName(level)} />
        ))}
      </fieldset>
      <Checkbox name="public" label={words.makePublic} />
    </Form>
  );
}
