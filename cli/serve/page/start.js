// Safari cannot be relied on to await at the top of a module.
import { loadLists } from "./server.js";

loadLists().then(() => import("./main.js"));
