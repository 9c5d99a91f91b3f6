// The script for any lesson.
import { shipViews } from "../play/views/ships.js";
import { startLesson } from "./lesson.js";

startLesson(shipViews);
