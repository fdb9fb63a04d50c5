import { account } from "./account";
import { contests } from "./contests";
import { errors } from "./errors";
import { games } from "./games";
import { home } from "./home";
import { match } from "./match";
import { ratings } from "./ratings";
import { shell } from "./shell";

export const dictionary = { ...account, ...contests, ...errors, ...games, ...home, ...match, ...ratings, ...shell };
