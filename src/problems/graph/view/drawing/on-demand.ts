export { editGraph, withoutOverruling } from "../../writer/edit-graph.ts";
export { Inspector } from "./Inspector.tsx";
