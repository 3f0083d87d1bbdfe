import { serveSearches } from "../../sources/serve-searches.ts";
import domain from "./domain.ts";

serveSearches(domain);
