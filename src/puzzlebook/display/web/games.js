// @ts-check
// Every game, by the name under which notebooks store it.

import { adviser } from "./adviser.js";
import { carve } from "./carve.js";
import { choices } from "./choices.js";
import { deal } from "./deal.js";
import { duels } from "./duels.js";
import { endless } from "./endless.js";
import { faces } from "./faces.js";
import { looks } from "./looks.js";
import { shares } from "./shares.js";
import { spotter } from "./spotter.js";

/** @type {Record<string, (data: any, host: import("./stage.js").Host<any>) => Node[]>} */
export const GAMES = { adviser, carve, choices, deal, duels, endless, faces, looks, shares, spotter };
