// The fields that the forms for a match and for a contest share.
import type { JSX } from "preact";
import type { Game } from "#api/rules_service";
import { hasView } from "../games/views";
import { t } from "../text/language";
import { capitalise, describeClock } from "../text/names";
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

/** Keeps an option apart from a form's other fields, whatever its name. */
const optionPrefix = "option.";

/** The choices for a game's deal. They start as in a rated match if `standard` is set. */
export function OptionFields({ game, standard }: { game: Game; standard?: boolean }): JSX.Element[] {
  const words = t().terms;
  return game.options.map(({ name, description, minValue: min, maxValue: max, defaultValue, standardValue }) => {
    const initial = standard ? standardValue : defaultValue;
    const labels: Record<string, string> = { size: words.size(min, max), komi: words.komi, target: words.target };
    const label = hasView(game.id) ? labels[name] : undefined;
    return (
      <Field key={`${game.id} ${name}`} label={label ?? words.option(capitalise(name), min, max)}>
        {!label && <small lang="en">{description}</small>}
        {label === words.target ? (
          <select name={optionPrefix + name}>
            {doublings(min, max).map((target) => (
              <option value={target} selected={target === initial}>
                {target}
              </option>
            ))}
          </select>
        ) : (
          <input name={optionPrefix + name} type="number" inputMode="numeric" required {...{ min, max }} defaultValue={initial} />
        )}
      </Field>
    );
  });
}

/** Returns those fields' values, as the fields of a request. */
export function termsOf(data: FormData): Clock & { options: { named: Record<string, number> } } {
  const named: Record<string, number> = {};
  for (const [field, value] of data) if (field.startsWith(optionPrefix)) named[field.slice(optionPrefix.length)] = Number(value);
  return { ...clocks[textOf(data, "clock") as ClockName], options: { named } };
}
