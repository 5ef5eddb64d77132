<script lang="ts">
  import CardPicker from "../cards/CardPicker.svelte";
  import { getLibrary } from "../cards/library";
  import Needs from "../cards/Needs.svelte";
  import { getSession } from "../session/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Terms } from "../wire/types";
  import { count } from "../words/cards";
  import Confirm from "../session/Confirm.svelte";
  import { placesOf, readyCrew } from "./party";
  import Promises from "../session/Promises.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const session = getSession();
  const {
    card: mission = "",
    lacking = [],
    points = 0,
    coal: asked = 0,
  } = session.prompt?.question ?? {};
  const { name, bounty = 0 } = getLibrary().face(mission);
  const { attempter, seats } = session.view;
  const crew = readyCrew(session);
  let picked = $state(placesOf(crew, session.prompt?.suggested ?? []));
  const { most_coal = 0, may_roll } = session.prompt ?? {};
  let coal = $state(Math.min(asked, most_coal));
  let rolls = $state(false);
  let share = $state(bounty);
  let demands: Terms["demands"] = $state([]);
</script>

<Dialog title="Aid on {name}" {onclose}>
  <p>
    <bdi>{session.name(attempter)}</bdi> has {seats[attempter].victory_points} of {seats[attempter]
      .victory_total} points, and this is worth {points}. You would get none of them, and your Crew
    would stay Exhausted until your turn.
  </p>
  <Needs {mission} lacks={lacking} named />
  <CardPicker legend="The Crew you send" cards={crew} bind:picked />
  {#if most_coal}
    <label class="field">
      Coal that you will pay{asked ? ` (they ask for ${asked})` : ""}
      <select bind:value={coal}>
        {#each { length: most_coal + 1 }, amount (amount)}<option value={amount}>
            {amount} Coal
          </option>{/each}
      </select>
    </label>
  {/if}
  {#if may_roll}
    <label class="check">
      <input type="checkbox" bind:checked={rolls} />One of my Crew makes the roll
    </label>
  {/if}
  {#if bounty}
    <label class="field">
      Your share of the Bounty
      <select bind:value={share}>
        {#each { length: bounty + 1 }, cards (cards)}<option value={cards}>
            {count(cards, "card")} of {bounty}
          </option>{/each}
      </select>
    </label>
  {/if}
  <Promises verb="Ask for" bind:kinds={demands} />
  {#snippet footer()}
    <Confirm
      label="Send the offer"
      move={{
        type: "Help",
        crew: picked.map((index) => crew[index].serial),
        share,
        demands,
        coal,
        rolls,
      }}
    />
  {/snippet}
</Dialog>
