import { serve } from "../../../sandbox/serve.ts";
import { ownCalls } from "./calls.ts";
import { loadJavaScriptSpace } from "./javascript-space.ts";

serve(ownCalls(loadJavaScriptSpace));
