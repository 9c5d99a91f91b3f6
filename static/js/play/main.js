// The script for any board.
import { startPage } from "./page.js";
import { shipViews } from "./views/ships.js";

startPage(shipViews);
