import { settings } from "./settings.js";
