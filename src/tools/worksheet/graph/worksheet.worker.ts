import { expose } from "comlink";
import { makeWorksheet } from "./worksheet.ts";

expose(makeWorksheet);
