// The script for a board with no fleet. A Killer's long hints need the room that this saves.
import { startPage } from "./page.js";

startPage();
