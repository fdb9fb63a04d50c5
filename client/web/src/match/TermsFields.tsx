// The fields that the forms for a match and for a contest share.
import type { JSX } from "preact";
import type { Game } from "#api/rules_service";
import { t } from "../text/language";
import { describeClock } from "../text/names";
import { Field, textOf } from "../ui/Form";
import { clocks, type Clock, type ClockName } from "./clocks";

export function ClockField({ names, defaultLabel }: { names: ClockName[]; defaultLabel?: string }): JSX.Element {
  return (
    <Field label={t().terms.clock}>
      <select name="clock">
        {names.map((name) => (
          <option value={name}>{describeClock(clocks[name]) || defaultLabel}</option>
        ))}
      </select>
    </Field>
  );
}

const doublings = (from: number, to: number) => Array.from({ length: Math.log2(to / from) + 1 }, (_, i) => from << i);

/** The choices for a game's deal. They start as in a rated match if `standard` is set. */
export function OptionFields({ game, standard }: { game: Game; standard?: boolean }): JSX.Element[] {
  return game.options.map(({ name, minValue, maxValue, defaultValue, standardValue }) => {
    const initial = standard ? standardValue : defaultValue;
    return name === "target" ? (
      <Field key={game.id} label={t().terms.target}>
        <select name={name}>
          {doublings(minValue, maxValue).map((target) => (
            <option value={target} selected={target === initial}>
              {target}
            </option>
          ))}
        </select>
      </Field>
    ) : (
      <Field key={`${game.id} ${name}`} label={name === "komi" ? t().terms.komi : t().terms.size(minValue, maxValue)}>
        <input name={name} type="number" inputMode="numeric" required min={minValue} max={maxValue} defaultValue={initial} />
      </Field>
    );
  });
}

/** Returns those fields' values, as the fields of a request. */
export function termsOf(data: FormData): Clock & { options: { size?: number; komi?: number; target?: number } } {
  const number = (name: string) => (data.has(name) ? Number(textOf(data, name)) : undefined);
  return {
    ...clocks[textOf(data, "clock") as ClockName],
    options: { size: number("size"), komi: number("komi"), target: number("target") },
  };
}
