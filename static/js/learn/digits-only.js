// The script for a lesson with no fleet. A Killer's three drawings need the room that this saves.
import { startLesson } from "./lesson.js";

startLesson();
