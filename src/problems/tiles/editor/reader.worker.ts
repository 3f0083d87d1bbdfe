import { serveReader } from "../../../editing/serve-reader.ts";
import { readBoardList } from "./board-list.ts";

serveReader(readBoardList);
