<script lang="ts">
  import { getSession } from "../session/session.svelte";

  const QUICK_PHRASES = [
    "Anyone trading?",
    "Deal!",
    "Not a chance.",
    "Stop the leader!",
    "I owe you one.",
    "Well played.",
  ];
  const session = getSession();
  let text = $state("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    // The box is emptied first, so that a second press has nothing to send.
    const said = text.trim();
    text = "";
    if (said && !(await session.send({ type: "Say", text: said }))) text ||= said;
  }

  function sayPhrase(menu: HTMLSelectElement) {
    if (menu.value) void session.send({ type: "Say", text: menu.value });
    menu.value = "";
  }
</script>

<form onsubmit={submit}>
  <input
    aria-label="Chat"
    placeholder="Say something"
    maxlength="300"
    dir="auto"
    bind:value={text}
  />
  <select aria-label="Quick phrases" onchange={(event) => sayPhrase(event.currentTarget)}>
    <option value="">…</option>
    {#each QUICK_PHRASES as phrase (phrase)}<option>{phrase}</option>{/each}
  </select>
  <button class="button">Send</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.2rem auto;
    gap: 0.3rem;
  }
</style>
