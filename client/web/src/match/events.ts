import { MatchState, type Match, type MatchEvent } from "#api/match";

/** Returns a match as an event leaves it. */
export function applyEvent(before: Match, event: MatchEvent): Match {
  const { kind, position } = event;
  const match = { ...before, sequence: event.sequence };
  if (kind.case === "joined")
    match.seats = match.seats.map((seat) => (seat.number === kind.value.seat?.number ? kind.value.seat : seat));
  if (kind.case === "undone") match.lastMove = kind.value.lastMove;
  if (kind.case === "ended") match.outcome = kind.value.outcome;
  if (kind.case === "moved") {
    match.lastMove = kind.value;
    match.moveCount++;
    match.seatToMove = position?.seatToMove ?? 0;
    match.yourTurn = false;
    match.timeLeft = undefined;
  }
  if (position) match.position = position;
  if (event.seats.length > 0) Object.assign(match, { seats: event.seats, yourSeats: event.yourSeats });
  if (!isNewest(event)) return match;
  const { state, seatToMove, yourTurn, moveCount, drawOfferSeat, timeLeft, bankLeft, ratings } = event;
  return { ...match, state, seatToMove, yourTurn, moveCount, drawOfferSeat, timeLeft, bankLeft, ratings };
}

/** Of events that are sent together, only the newest tells how the match stands. */
export function isNewest(event: MatchEvent): boolean {
  return event.state !== MatchState.UNSPECIFIED;
}
