import domain from "../../problems/lock/domain.ts";
import { LOCK } from "../../problems/lock/puzzle.ts";
import { stringCommand } from "./string-command.ts";

export default stringCommand(LOCK, domain, '--target 0012 --deadends "0010 0001"');
