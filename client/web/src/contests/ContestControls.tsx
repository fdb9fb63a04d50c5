import type { CallOptions } from "@connectrpc/connect";
import type { JSX } from "preact";
import { ContestState, Withdrawal, type Contest, type ContestStanding } from "#api/contest";
import { api } from "../api/clients";
import { retry } from "../api/connection";
import { entrantName, isDeleted } from "../text/names";
import { Action, type Task } from "../ui/Action";
import { confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { contestWords } from "./words";

/** Returns a task that asks before it makes a call. */
function confirmed(title: string, text: string, action: string, call: (options: CallOptions) => Promise<unknown>): Task {
  return async (signal) => (await confirm(title, text, action, signal)) && retry(call, signal);
}

/** Enters the player in a contest, or brings them back to an arena. */
export function join(contestId: string, signal?: AbortSignal): Promise<unknown> {
  return retry((options) => api.contests.joinContest({ contestId, acknowledgesResults: true }, options), signal);
}

export function StartButton({ contest }: { contest: Contest }): JSX.Element {
  const start = (options: CallOptions) => api.contests.startContest({ contestId: contest.id }, options);
  return (
    <Action class="primary" task={(signal) => retry(start, signal)}>
      {contestWords().start}
    </Action>
  );
}

export function StopButton({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords();
  const stop = (options: CallOptions) => api.contests.stopContest({ contestId: contest.id }, options);
  return <Action task={confirmed(words.stopTitle, words.stopText, words.stop, stop)}>{words.stop}</Action>;
}

export function LeaveButton({ contest }: { contest: Contest }): JSX.Element {
  const words = contestWords();
  const leave = (options: CallOptions) => api.contests.leaveContest({ contestId: contest.id }, options);
  const task: Task =
    contest.state === ContestState.OPEN
      ? (signal) => retry(leave, signal)
      : confirmed(words.leaveTitle, (contest.arena ? words.arena : words).leaveText, words.leave, leave);
  return (
    <Action class="plain leave" task={task}>
      {words.leave}
    </Action>
  );
}

/** The organiser's button that takes an entrant out. */
export function RemoveButton({ contest, entrant }: { contest: Contest; entrant: ContestStanding }): JSX.Element | null {
  const words = contestWords();
  // Someone who has left an arena could come back.
  const out = entrant.withdrawal && !(contest.arena && entrant.withdrawal === Withdrawal.LEFT);
  if (!contest.youOrganise || contest.state === ContestState.OVER || out || isDeleted(entrant.player)) return null;
  const label = words.removeEntrant(entrantName(entrant));
  const remove = (options: CallOptions) =>
    api.contests.removeEntrant({ contestId: contest.id, name: entrant.player || entrant.level }, options);
  return (
    <Action
      class="plain remove"
      label={label}
      task={confirmed(label, (contest.arena ? words.arena : words).removeText, words.remove, remove)}
    >
      <Icon name="close" />
    </Action>
  );
}
