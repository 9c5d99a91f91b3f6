// The script for a board with no fleet. A Killer's long hints need the room that this saves.
import { start } from "./page.js";

start();
