import { serveReader } from "../../../editing/serve-reader.ts";
import { readInput } from "../writer/read-input.ts";

serveReader(readInput);
