import { serveReader } from "../../editing/serve-reader.ts";
import { LOCK } from "./puzzle.ts";

serveReader(LOCK.read);
