import { account } from "./account";
import { contests } from "./contests";
import { errors } from "./errors";
import { games } from "./games";
import { home } from "./home";
import { match } from "./match";
import { ratings } from "./ratings";
import { shell } from "./shell";

export const dictionary = { ...account, ...contests, ...errors, ...games, ...home, ...match, ...ratings, ...shell };

/** Every word on the page. The other languages have this one's type, so none can lack an entry. */
export type Dictionary = typeof dictionary;
