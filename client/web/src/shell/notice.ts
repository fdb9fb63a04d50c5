/** Something that has happened to the player. The page tells of it until they close it or go to its path. */
export interface Notice {
  /** The same for the same news, in every language and after a reload. */
  key: string;
  /** What happened, and what comes next. */
  text: string;
  path: string;
}

/** How long an end is news, in milliseconds. */
export const noticeLife = 14 * 86_400_000;
