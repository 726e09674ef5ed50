import { testIn } from "./browser";

testIn("firefox-esr");
