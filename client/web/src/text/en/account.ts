export const account = {
  account: {
    deletedPlayer: "Deleted player",
    chooseName: "Choose a name",
    name: "Your name",
    nameHelp: "One word, with no spaces. This browser remembers you, and you can add a password later.",
    inviteCode: "Invite code",
    haveName: "I have a name here already",
    signIn: "Sign in",
    signedInAs: (name: string): string => `Signed in as ${name}.`,
    loseName: (name: string): string =>
      `You have no password. Unless you have kept an unused sign-in link, or are signed in on another device, you lose the name ${name} with its matches and ratings.`,
    keepName: (name: string): string => `This signs ${name} out of this browser. You can come back with your password.`,
    signedOut:
      "This browser is signed out. Perhaps your password was changed or reset, another device signed it out, the account was deleted, or “gamecli web” has a new link.",
    giveUp: "Use another name",
    giveUpText: "This browser forgets the banned name once you choose another, and will not get it back if the ban is lifted.",
    switchTitle: (name: string): string => `Sign in as ${name}?`,
    switchTo: (name: string): string => `Switch to ${name}`,
    suggestion: "A password keeps your name and results if you lose this device.",
    setPassword: "Set a password",
    noThanks: "No, thanks",
  },
};
