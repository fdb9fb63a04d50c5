import { ErrorReason } from "#api/errors";

const fault = "Something went wrong here. Reload the page, and try again.";

const reasons: Record<ErrorReason, string> = {
  [ErrorReason.UNSPECIFIED]: fault,
  [ErrorReason.INVALID_REQUEST]: "The server cannot take that. Check what you typed.",
  [ErrorReason.UNKNOWN_GAME]: "There is no such game here.",
  [ErrorReason.UNKNOWN_LEVEL]: "There is no machine of that level.",
  [ErrorReason.INVALID_OPTION]: "That size or target is not possible in this game.",
  [ErrorReason.INVALID_POSITION]: fault,
  [ErrorReason.ILLEGAL_MOVE]: "That move cannot be made here.",
  [ErrorReason.UNKNOWN_MATCH]: "There is no such match on this server. Check that the link is complete.",
  [ErrorReason.NOT_SEATED]: "You have no seat in this match, so you can only watch.",
  [ErrorReason.NO_OPEN_SEAT]: "Someone else has taken the seat. You can still watch.",
  [ErrorReason.MATCH_WAITING]: "The match has not begun.",
  [ErrorReason.NOT_YOUR_TURN]: "It is not your turn.",
  [ErrorReason.STALE_SEQUENCE]: "The match changed just then. Look again.",
  [ErrorReason.MATCH_OVER]: "The match is over.",
  [ErrorReason.NOT_ALLOWED]: "That is not allowed here.",
  [ErrorReason.NO_SAVE]: "You have not saved a match of this game.",
  [ErrorReason.INVALID_RECORD]: "Your save is damaged. Tell whoever runs the server.",
  [ErrorReason.INVALID_NAME]:
    "A name has 2 to 24 letters, digits, - or _, and no spaces. A few words, such as “easy” and “me”, are reserved.",
  [ErrorReason.NAME_TAKEN]:
    "That name is taken, or looks like one that is. Choose another; or, if it is yours, go to “I have a name here already”.",
  [ErrorReason.UNKNOWN_PLAYER]: "Nobody here has that name.",
  [ErrorReason.INVALID_TOKEN]:
    "That sign-in is wrong, used or ended. Get a new link from your other device or from “gamecli web”.",
  [ErrorReason.WRONG_PASSWORD]:
    "That name and password do not match. Check both; or, if you forgot your password or never set one, use a sign-in link.",
  [ErrorReason.INVALID_PASSWORD]: "A password has 8 to 256 characters, and cannot be your name. Choose another.",
  [ErrorReason.INVITE_REQUIRED]: "That invite code is wrong, or has been used. Ask whoever runs the server.",
  [ErrorReason.LIMIT_EXCEEDED]: "That is past one of the server’s limits. Wait a while, or finish some of your matches.",
  [ErrorReason.SERVER_STOPPING]: "The server is restarting.",
  [ErrorReason.STORE_UNAVAILABLE]: "The server cannot reach its database just now.",
  [ErrorReason.STORE_FAILED]: "The server cannot store changes, so this may not have been done. Tell whoever runs it.",
  [ErrorReason.STORE_DAMAGED]: "What the server has stored of this is damaged. Tell whoever runs it.",
  [ErrorReason.INTERNAL]: "The server had a fault, and nothing was changed. Tell whoever runs it.",
  [ErrorReason.NOT_CONNECTED]: "The server cannot be reached.",
  [ErrorReason.BANNED]: "Whoever runs this server has banned your name.",
  [ErrorReason.ANALYSIS_OFF]: "Hints and reviews are turned off on this server.",
  [ErrorReason.UNKNOWN_CONTEST]: "There is no such contest on this server. Check that the link is complete.",
  [ErrorReason.NOT_ORGANISER]: "Only the organiser can do that.",
  [ErrorReason.CONTEST_CLOSED]: "It is too late: the entries have closed, or the contest is over.",
  [ErrorReason.TOO_FEW_ENTRANTS]: "The contest needs more entrants before it can start.",
  [ErrorReason.MATCH_HIDDEN]: "This match is hidden until its contest is over, since all entrants get the same tiles.",
};

export const errors = {
  errors: {
    reasons,
    notFound: "Not found",
    noPage: "There is nothing at this address. Check that the link is complete.",
    goHome: "Go to the games",
  },
};
