import { serveReader } from "../../editing/serve-reader.ts";
import { LADDER } from "./puzzle.ts";

serveReader(LADDER.read);
