// The fields that the forms for a match and for a contest share.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "#api/rules_service";
import { hasView } from "../games/views";
import { t } from "../text/language";
import { capitalise, describeClock } from "../text/names";
import { Field, textOf } from "../ui/Form";
import { clocks, type Clock, type ClockName } from "./clocks";
import "./terms.css";

/** Shows the player's choice whenever that is among `names`, and otherwise the first of them. */
export function ClockField({ names }: { names: ClockName[] }): JSX.Element {
  const [chosen, setChosen] = useState("");
  return (
    <Field label={t().terms.clock}>
      <select
        name="clock"
        value={names.find((name) => name === chosen) ?? names[0]}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {names.map((name) => (
          <option key={name} value={name}>
            {describeClock(clocks[name]) || t().terms.noClock}
          </option>
        ))}
      </select>
    </Field>
  );
}

const doublings = (from: number, to: number) => Array.from({ length: Math.log2(to / from) + 1 }, (_, i) => from << i);

/** Keeps an option apart from a form's other fields, whatever its name. */
const optionPrefix = "option.";

interface OptionProps {
  game: Game;
  /** They start as in a rated match. */
  standard?: boolean;
  /** They show what a rated match has, cannot be changed, and are left out of the form's data. */
  fixed?: boolean;
}

/** The choices for a game's deal. What was typed comes back after they have been fixed, or been another game's. */
export function OptionFields({ game, standard, fixed }: OptionProps): JSX.Element[] {
  const words = t().terms;
  const [typed, setTyped] = useState<Record<string, string>>({});
  return game.options.map(({ name, description, minValue: min, maxValue: max, defaultValue, standardValue }) => {
    const key = `${game.id} ${name}`;
    const note = ({ currentTarget }: { currentTarget: { value: string } }) => setTyped({ ...typed, [key]: currentTarget.value });
    const value = fixed ? standardValue : (typed[key] ?? (standard ? standardValue : defaultValue));
    const control = { name: optionPrefix + name, value, disabled: fixed };
    const labels: Record<string, string> = { size: words.size(min, max), komi: words.komi, target: words.target };
    const label = hasView(game.id) ? labels[name] : undefined;
    return (
      <Field key={key} label={label ?? words.option(capitalise(name), min, max)}>
        {!label && <small lang="en">{description}</small>}
        {label === words.target ? (
          <select {...control} onChange={note}>
            {doublings(min, max).map((target) => (
              <option value={target}>{target}</option>
            ))}
          </select>
        ) : (
          <input {...control} type="number" inputMode="numeric" required {...{ min, max }} onInput={note} />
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
