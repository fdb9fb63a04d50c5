import { count } from "../count";

const removes = (captured: number, lost: number, captures: string, loses: string) =>
  [captured > 0 && `${captures} ${captured}`, lost > 0 && `${loses} ${lost}`].filter(Boolean).join(" and ");

const slideLesson = [
  "Swipe, or press an arrow key, to push all the tiles. Push left.",
  "Two equal tiles that meet become one. Push down.",
  "Both pairs merged, and what they made went on your score. Keep your largest tile in a corner.",
  "You win by making 2048. Push left.",
] as const;

export const games = {
  games: {
    "2048-random": {
      name: "2048",
      tagline: "Slide and merge the tiles, up to 2048 and beyond.",
      rules:
        "Push the tiles. Two equal ones that meet merge, and a new one appears at random. Make the target tile before no push is left.",
      howToMove: "Swipe, or use the arrow keys.",
      lesson: [
        [slideLesson[0], "Each slid as far as it could. Then a new tile appeared, as one does at random after every push."],
        [slideLesson[1], slideLesson[2]],
        [slideLesson[3], "That is a win, and you may keep going. You lose if the board is full and nothing can merge."],
      ],
    },
    "2048": {
      name: "2048 Puzzle",
      tagline: "2048 with no luck: you know where each tile will come.",
      rules:
        "Push the tiles, and two equal ones that meet merge. A 2 then appears in the last empty cell. A push that leaves no cell empty loses.",
      howToMove: "Swipe, or use the arrow keys.",
      lesson: [
        [slideLesson[0], "Each slid as far as it could. The new tile is always a 2, in the last empty cell, reading row by row."],
        [slideLesson[1], slideLesson[2]],
        [slideLesson[3], "That is a win. Take care on a full board: a push that leaves no cell empty loses at once."],
      ],
    },
    diamantes: {
      name: "Diamantes",
      tagline: "Take a gem with its equal neighbours. Most gems wins.",
      rules:
        "Take turns to pick a gem. You take it and the equal ones that touch it, for a point each, and the rest fall. Most points wins.",
      howToMove: "Pick a gem to take it with its equal neighbours.",
      lesson: [
        [
          "You take a gem along with the equal ones that touch it, corners included. Pick the marked 2, in row 3, column 2.",
          "Three gems, so three points. The gems above fell into the gaps.",
        ],
        [
          "Only the eight cells around your pick count. Pick the marked 4, in row 2, column 2.",
          "Five points. The other 4 stayed, since it touched only a neighbour. Mind what your fall leaves to your opponent.",
        ],
        [
          "You are behind, 5 to 7, and the last gems are these. Pick the marked 3, in row 4, column 2.",
          "The board is empty, and you win by 9 to 7.",
        ],
      ],
    },
    alak: {
      name: "Alak",
      tagline: "Go on a single line. Jump, surround and capture.",
      rules:
        "Move a piece to the nearest empty slot on its left or right. Pieces caught between two of their opponent’s are captured. Whoever is down to one has lost.",
      howToMove: "A piece jumps to the nearest empty slot on either side.",
      lesson: [
        [
          "You have the dark pieces. One moves to the nearest empty slot, left or right. Choose the piece on 0, and then slot 4.",
          "It jumped over all that stood in its way, as any piece may.",
        ],
        [
          "Close a row of light pieces in at both ends to capture it. Move from 1 to 5.",
          "Both are captured. A row beside a gap or an edge is safe.",
        ],
        [
          "It works against you too. See what happens if you move from 2 to 4.",
          "You landed between two light pieces, and lost your own.",
        ],
        ["Whoever is down to one piece has lost. Move from 2 to 6.", "Only one light piece is left, so you win."],
      ],
    },
  },
  g2048: {
    directions: { up: "up", down: "down", left: "left", right: "right" },
    push: (direction: string): string => `Push ${direction}`,
    pushed: (direction: string): string => `Pushed ${direction}.`,
    made: (tiles: string): string => `Made ${tiles}.`,
    appeared: (tile: number, row: number, column: number): string => `New ${tile} in row ${row}, column ${column}.`,
    target: (tile: number): string => `Target ${tile}`,
    survival: (percent: number): string => `${percent}% to survive`,
    drawbacks: {
      noRoom: "It leaves no cell for the new tile.",
      risk: (percent: number): string => `It fills the board, and ${percent}% of new tiles then leave nothing to merge.`,
      win: "It passes up a sure win.",
      corner: (tile: number): string => `It takes the ${tile} out of its corner.`,
      room: (cells: number): string => `It leaves ${count(cells, "empty cell")} fewer.`,
      merge: (tile: number): string => `It leaves two ${tile}s unmerged.`,
      pair: (tile: number): string => `It fails to line up two ${tile}s for the next push.`,
      trap: (tile: number): string => `It shuts one ${tile} in among larger tiles.`,
      order: (tile: number): string => `It leaves one ${tile} between larger tiles.`,
      fills: "It makes the next merges harder, so the board fills up.",
    },
    scores: (points: number): string => `scores ${points}`,
    reached: (tile: number): string => `The ${tile} tile is made.`,
    full: "The board is full, and nothing can merge.",
    noRoom: "That push left no cell for the new tile, which loses in the puzzle.",
  },
  diamantes: {
    cell: (row: number, column: number, value: number, takes: number): string =>
      `Row ${row}, column ${column}: ${value || "empty"}${takes ? `, takes ${takes}` : ""}`,
    wouldTake: (gems: number, byTouch: boolean): string => `Takes ${count(gems, "gem")}${byTouch ? ". Tap again to play." : ""}`,
    showLastMove: "Show the last move",
    took: (mover: string, gems: number, value: number, row: number, column: number): string =>
      `${mover} picked the ${value} in row ${row}, column ${column}, and took ${count(gems, "gem")}.`,
    consequence: (gain: number, reply?: number): string =>
      `takes ${gain}${reply === undefined ? "" : ` and leaves at most ${reply}`}`,
    margin: (points: number, exact: boolean): string =>
      `${exact ? "ends" : "should end"} ${points ? `${Math.abs(points)} ${points > 0 ? "ahead" : "behind"}` : "level"}`,
    finalScore: (high: number, low: number, komi: number): string =>
      `${high} to ${low}${komi ? `, with a komi of ${komi} for the second player` : ""}.`,
  },
  alak: {
    slot: (slot: number, seat: number): string => `Slot ${slot}: ${["empty", "dark piece", "light piece"][seat]}`,
    destination: (slot: number, captured: number, lost: number): string =>
      [`Move to slot ${slot}`, removes(captured, lost, "captures", "loses")].filter(Boolean).join(": "),
    choosePiece: "Choose one of your pieces.",
    chooseSlot: "Choose where it goes.",
    moved: (mover: string, from: number, to: number, captured: number, lost: number): string =>
      `${[`${mover} moved from ${from} to ${to}`, removes(captured, lost, "captured", "lost")].filter(Boolean).join(", and ")}.`,
    consequence: (captured: number, lost: number): string => removes(captured, lost, "captures", "gives up"),
    wins: (moves: number): string => `wins in ${count(moves, "move")}`,
    loses: (moves: number): string => `loses in ${count(moves, "move")}`,
    draws: "draws with best play",
    estimate: (value: string): string => `worth about ${value}, from −1 to 1`,
    short: (loser: string): string => `${loser} has fewer than two pieces left.`,
  },
  notation: {
    board: "The position, and your moves",
    howToMove: "Choose one of the moves.",
    moved: (mover: string, move: string): string => `${mover} played ${move}.`,
    wins: "wins with best play",
    loses: "loses with best play",
    draws: "draws with best play",
    worth: (value: string): string => `worth about ${value}`,
    playedOut: "The game was played to its end.",
  },
  lesson: {
    open: "How to play",
    title: (game: string): string => `How to play ${game}`,
    step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    wrong: "Make the marked move.",
    next: "Next",
    skip: "Skip",
    done: "Got it",
  },
  replay: {
    review: "Review",
    slider: "Move",
    steps: { first: "Start", previous: "Previous move", next: "Next move", last: "End" },
    position: (move: number, moves: number): string => (move ? `After move ${move} of ${moves}` : "The start"),
    thenPlayed: (player: string, move: string, value: string): string => `Next, ${player} played ${move} (${value}).`,
    better: (move: string, reason: string): string => `Better was ${move}: ${reason}.`,
    retry: "Retry from here",
    chart: (player: string): string => `Chart of the evaluation for ${player}, move by move`,
    ahead: (player: string): string => `${player} ahead`,
    safe: "Safe",
    lost: "Lost",
    thinking: "Looking for mistakes…",
    afterContest: "This deal is still in play, so the review and retries come once the contest is over.",
    mistakes: (n: number): string =>
      n ? `${count(n, "mistake")}. “??” marks one that changed the result, and “?” a smaller one.` : "No mistakes found.",
  },
};
