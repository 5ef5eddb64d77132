// Run before each file of tests.
import { withMessages } from "./messages.svelte";

await withMessages(Promise.resolve());
