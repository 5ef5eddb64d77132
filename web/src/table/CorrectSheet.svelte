<!-- When in Doubt: asking the table to move or turn a card. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { getLibrary } from "../cards/library";
  import { t } from "../language/messages.svelte";
  import { card as named, say } from "../language/sentence";
  import { placeKey } from "../session/places";
  import { getSession } from "../session/session.svelte";
  import Words from "../session/Words.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import type { Motion, Place } from "../wire/types";
  import { placeName } from "../words/deals";

  let { card, place, onclose }: { card: string; place: Place; onclose: () => void } = $props();
  const session = getSession();
  const library = getLibrary();
  const answer = untrack(() => session.send({ type: "WhereTo", card }));

  const memberAt = ({ seat = -1, crew }: Place) =>
    session.view.seats[seat]?.crew.find((each) => each.serial === crew);
  const member = $derived(place.zone === "crew" ? memberAt(place) : undefined);
  const isHere = (target: Place) =>
    placeKey(target) === placeKey(member ? { ...place, crew: 0 } : place);
  const ask = (motion: Motion) => session.move({ type: "Ask", motion });
</script>

<Dialog title={t("table-correct", { card: library.name(card) })} {onclose}>
  <p>
    {t("table-correct-how")}
  </p>
  <div class="row">
    {#if member}
      <button
        class="button"
        onclick={() =>
          ask({
            type: "TurnCard",
            seat: place.seat ?? -1,
            crew: member.serial,
            exhausted: !member.exhausted,
          })}
      >
        {member.exhausted ? t("table-correct-ready") : t("table-correct-exhaust")}
      </button>
    {/if}
    {#await answer then found}
      {#each (found?.places ?? []).filter((target) => !isHere(target)) as target (placeKey(target))}
        {const bearer = $derived(memberAt(target))}
        <button
          class="button"
          onclick={() => ask({ type: "MoveCard", card, source: place, target })}
        >
          <span>
            <Words
              plain
              sentence={bearer
                ? say("table-correct-to-crew", { card: named(bearer.card) })
                : say("table-correct-to-place", { place: placeName(target) })}
            />
          </span>
        </button>
      {/each}
    {/await}
  </div>
</Dialog>
