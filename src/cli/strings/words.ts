import domain from "../../problems/words/domain.ts";
import { LADDER } from "../../problems/words/puzzle.ts";
import { stringCommand } from "./string-command.ts";

export default stringCommand(LADDER, domain, "--from cold --to warm words.txt");
